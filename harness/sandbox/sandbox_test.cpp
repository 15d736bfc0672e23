#include <sys/wait.h>

#include <csignal>

#include "harness/sandbox/kernel.h"
#include "harness/sandbox/testing/fixture.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

// The processes whose working folder is `folder`, removed or not.
size_t processesIn(const std::string& folder) {
  size_t count = 0;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    std::error_code gone;
    count += read_symlink(entry.path() / "cwd", gone).string().starts_with(folder);
  }
  return count;
}

bool eventually(const std::function<bool()>& condition) {
  for (int attempt = 0; attempt < 1000 && !condition(); ++attempt) usleep(10'000);
  return condition();
}

TEST(Sandbox, SaysWhichLayersAreMissingAndHowToMendThem) {
  const Sandbox bare(onlyLayers(""));
  EXPECT_THAT(bare.activeLayers(), testing::ElementsAre("limits"));
  EXPECT_FALSE(bare.separatesSubmissions());
  EXPECT_THAT(bare.warnings(), testing::Contains(testing::StartsWith("Without seccomp")));
  EXPECT_THAT(bare.warnings(), testing::Contains(testing::StartsWith("Without Landlock")));
  EXPECT_THAT(bare.warnings(), testing::Each(testing::HasSubstr("To mend this, take ")));
}

TEST(Sandbox, ReadsTheLayersToLeaveOutFromTheEnvironment) {
  setenv("HANGJURY_SANDBOX_WITHOUT", "Landlock, bubblewrap,", 1);
  EXPECT_THAT(layersFromEnvironment(), testing::FieldsAre(true, true, false, false));
  setenv("HANGJURY_SANDBOX_WITHOUT", "landlok", 1);
  EXPECT_THROW(layersFromEnvironment(), InputError);
  unsetenv("HANGJURY_SANDBOX_WITHOUT");
  EXPECT_THAT(layersFromEnvironment(), testing::FieldsAre(true, true, true, true));
}

TEST(Sandbox, RemovesItsFolders) {
  const auto scratch = Sandbox().scratch();
  EXPECT_FALSE(exists(scratch.parent_path()));
}

TEST(Sandbox, PassesOverATemporaryFolderThatToolsCouldNotUse) {
  const TemporaryFolder parent("/tmp");
  std::filesystem::permissions(parent.path(), std::filesystem::perms::all);
  const std::string before = std::filesystem::temp_directory_path();
  const auto isUsed = [&](const char* name) {
    const auto folder = parent.path() / name;
    create_directory(folder, parent.path());
    setenv("TMPDIR", folder.c_str(), 1);
    return Sandbox().scratch().string().starts_with(folder.string());
  };
  EXPECT_TRUE(isUsed("plain"));
  EXPECT_FALSE(isUsed("a:b"));
  EXPECT_FALSE(isUsed("caf\xE9"));
  setenv("TMPDIR", before.c_str(), 1);
}

using Ending = LayeredTest;
INSTANTIATE_TEST_SUITE_P(Under, Ending,
                         testing::Values("seccomp", "seccomp_identity_landlock",
                                         "seccomp_bubblewrap"),
                         LayeredTest::name);

TEST_P(Ending, OfAProcessKillsAndReapsItsChildren) {
  command.profile = Profile::Build;
  auto process = startProbe("leave-child");
  ASSERT_EQ(process->wait(15), Process::Event::Reply);
  const std::string folder = cell->folder();
  if (processesIn(folder) < 2) GTEST_SKIP() << "this host hides other users' processes";
  process.reset();
  EXPECT_EQ(processesIn(folder), 0);
}

TEST_P(Ending, OfTheGraderByASignalLeavesNoProcessOrFolder) {
  for (const int signal : {SIGINT, SIGKILL}) {
    Pipe news = makePipe();
    const pid_t grader = fork();
    ASSERT_GE(grader, 0);
    if (grader == 0) {
      alarm(20);
      setpgid(0, 0);
      std::signal(SIGINT, SIG_DFL);
      const Sandbox own(onlyLayers(GetParam()));
      Cell doomed(own);
      const auto process = startProbeIn(doomed, {.profile = Profile::Build}, "leave-child");
      if (process->wait(15) == Process::Event::Reply) {
        writeAll(news.writeEnd.get(), doomed.folder().string());
      }
      news.writeEnd = Descriptor();
      pause();
      _exit(1);
    }
    news.writeEnd = Descriptor();
    const std::filesystem::path folder = readUpTo(news.readEnd.get(), 4096).value();
    EXPECT_TRUE(exists(folder));
    kill(-grader, signal);  // As a terminal does, to the whole group.
    waitpid(grader, nullptr, 0);
    EXPECT_TRUE(eventually([&] { return !exists(folder.parent_path()); }));
    EXPECT_TRUE(eventually([&] { return processesIn(folder) == 0; }));
  }
}

}  // namespace
}  // namespace hangjury
