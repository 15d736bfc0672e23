#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "harness/sandbox/testing/fixture.h"
#include "reference/support/disk.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

namespace fs = std::filesystem;

// A sleeping process, in a cell without layers, for the probe to aim at.
struct Bystander {
  Bystander() {
    process = cell.start({.arguments = {"/bin/sh", "-c", "echo $$ >&4; exec sleep 20"}});
    EXPECT_EQ(process->wait(15), Process::Event::Reply);
    pid = std::to_string(std::stoi(process->replies()));
  }

  Sandbox sandbox{onlyLayers("")};
  Cell cell{sandbox};
  std::unique_ptr<Process> process;
  std::string pid;
};

// A file of the caller's, outside the sandbox.
struct CallersFile {
  CallersFile() { writeFile(path, "secret"); }

  TemporaryFolder folder;
  fs::path path = folder.path() / "notes.txt";
};

using Filtered = LayeredTest;
INSTANTIATE_TEST_SUITE_P(Under, Filtered,
                         testing::Values("seccomp", "seccomp_landlock", "seccomp_bubblewrap",
                                         "seccomp_identity_landlock"),
                         LayeredTest::name);

TEST_P(Filtered, AllowsTheQuestionsThatLibrariesAskOfATerminal) {
  EXPECT_TRUE(can("isatty"));
  EXPECT_TRUE(can("drain"));
}

TEST_P(Filtered, RefusesSocketsTracingTypingAndHiddenMemory) {
  for (const Profile profile : {Profile::Run, Profile::Build}) {
    command.profile = profile;
    for (const char* action : {"socket", "ptrace", "type", "memfd", "shm", "share", "outlive"}) {
      EXPECT_TRUE(canUnconfined(action)) << action;
      EXPECT_FALSE(can(action)) << action;
    }
  }
}

TEST_P(Filtered, RefusesEveryWayToActOnAnotherProcess) {
  const Bystander other;
  for (const char* action : {"signal", "setown", "prlimit", "priority", "affinity"}) {
    EXPECT_TRUE(canUnconfined(action, other.pid)) << action;
    EXPECT_FALSE(can(action, other.pid)) << action;
  }
}

TEST_P(Filtered, AllowsThreadsButOnlyABuildMayStartProcesses) {
  EXPECT_TRUE(can("threads", "8"));
  EXPECT_TRUE(canUnconfined("fork"));
  EXPECT_FALSE(can("fork"));
  command.profile = Profile::Build;
  EXPECT_TRUE(can("fork"));
}

TEST_P(Filtered, KeepsABuildsChildrenInItsGroup) {
  command.profile = Profile::Build;
  for (const char* action : {"setsid", "setpgid"}) {
    EXPECT_TRUE(canUnconfined(action)) << action;
    EXPECT_FALSE(can(action)) << action;
  }
}

TEST_P(Filtered, LeavesEvenAReadableFileAsItWas) {
  const CallersFile file;
  command.readable = {file.path};
  const auto permissions = fs::status(file.path).permissions();
  const std::vector<std::string> actions = {"chown", "touch",    "xattr", "link",
                                            "write", "truncate", "remove"};
  can("chmod", file.path);
  for (const std::string& action : actions) EXPECT_FALSE(can(action, file.path)) << action;
  EXPECT_EQ(readFile(file.path), "secret");
  EXPECT_EQ(fs::status(file.path).permissions(), permissions);

  EXPECT_TRUE(canUnconfined("chmod", file.path));
  EXPECT_NE(fs::status(file.path).permissions(), permissions);
  for (const std::string& action : actions) EXPECT_TRUE(canUnconfined(action, file.path)) << action;
}

TEST_P(Filtered, LetsAProgramWriteOnlyWhereWritingCanBeConfined) {
  EXPECT_EQ(can("write", "own.txt"), sandbox->separatesSubmissions());
  command.profile = Profile::Build;
  EXPECT_TRUE(can("write", "own.txt"));
}

using Separated = LayeredTest;
INSTANTIATE_TEST_SUITE_P(Under, Separated,
                         testing::Values("identity", "landlock", "bubblewrap",
                                         "identity_bubblewrap"),
                         LayeredTest::name);

TEST_P(Separated, KeepsTheCallersPrivateFilesFromTheProgram) {
  const CallersFile file;
  for (const char* action : {"read", "write", "truncate", "remove"}) {
    EXPECT_FALSE(can(action, file.path)) << action;
    EXPECT_TRUE(canUnconfined(action, file.path)) << action;
  }
}

TEST_P(Separated, KeepsCellsApart) {
  Cell other(*sandbox);
  other.write("answer.txt", "mine");
  cell->write("answer.txt", "mine");
  EXPECT_TRUE(can("read", cell->folder() / "answer.txt"));
  EXPECT_TRUE(can("write", cell->folder() / "new.txt"));
  EXPECT_FALSE(can("read", other.folder() / "answer.txt"));
  EXPECT_FALSE(can("write", other.folder() / "new.txt"));
}

TEST_P(Separated, HidesTheEnvironmentOfOtherProcesses) {
  const Bystander other;
  const std::string environment = "/proc/" + other.pid + "/environ";
  EXPECT_TRUE(canUnconfined("read", environment));
  EXPECT_FALSE(can("read", environment));
  EXPECT_TRUE(can("read", "/proc/self/maps"));
}

TEST_P(Separated, SharesAListedScratchFileWhateverItsPermissions) {
  const TemporaryFolder closed(sandbox->scratch());
  const fs::path file = closed.path() / "adapter";
  writeFile(file, "shared");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_FALSE(can("read", file));
  command.readable = {closed.path()};
  EXPECT_TRUE(can("read", file));
  EXPECT_FALSE(can("write", file));
}

using Hidden = LayeredTest;
INSTANTIATE_TEST_SUITE_P(Under, Hidden, testing::Values("landlock", "bubblewrap"),
                         LayeredTest::name);

TEST_P(Hidden, ShowsAFileOpenToAllOnlyWhenItIsListed) {
  const CallersFile file;
  fs::permissions(file.folder.path(), fs::perms::all);
  fs::permissions(file.path, fs::perms::all);
  EXPECT_FALSE(can("read", file.path));
  EXPECT_FALSE(can("write", file.folder.path() / "new.txt"));
  command.readable = {file.folder.path()};
  EXPECT_TRUE(can("read", file.path));
  EXPECT_FALSE(can("write", file.path));
}

TEST_P(Hidden, FollowsAListedLinkButNotOneInTheCell) {
  const CallersFile file;
  fs::create_symlink(file.path, cell->folder() / "planted");
  EXPECT_FALSE(can("read", "planted"));
  const TemporaryFolder elsewhere;
  fs::create_directory_symlink(file.folder.path(), elsewhere.path() / "current");
  command.readable = {elsewhere.path() / "current"};
  EXPECT_TRUE(can("read", elsewhere.path() / "current/notes.txt"));
}

using Offline = LayeredTest;
INSTANTIATE_TEST_SUITE_P(Under, Offline, testing::Values("seccomp", "bubblewrap"),
                         LayeredTest::name);

TEST_P(Offline, CannotReachAServerOnThisMachine) {
  const Descriptor server(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(server.get(), generic, size) != 0) GTEST_SKIP() << "no loopback interface";
  ASSERT_EQ(listen(server.get(), 4), 0);
  ASSERT_EQ(getsockname(server.get(), generic, &size), 0);
  const std::string port = std::to_string(ntohs(address.sin_port));
  if (!canUnconfined("connect", port)) GTEST_SKIP() << "the loopback interface is down";
  EXPECT_FALSE(can("connect", port));
}

using Aloof = LayeredTest;
INSTANTIATE_TEST_SUITE_P(Under, Aloof, testing::Values("identity", "bubblewrap"),
                         LayeredTest::name);

TEST_P(Aloof, CannotSignalAnotherProcess) {
  const Bystander other;
  EXPECT_TRUE(canUnconfined("signal", other.pid));
  EXPECT_FALSE(can("signal", other.pid));
}

using Clean = LayeredTest;
INSTANTIATE_TEST_SUITE_P(Under, Clean, testing::Values("none", "all", "seccomp_bubblewrap"),
                         LayeredTest::name);

TEST_P(Clean, PassesOnNoneOfTheCallersEnvironment) {
  setenv("HANGJURY_TEST_SECRET", "hush", 1);
  const auto process = cell->start({.arguments = {"/usr/bin/env"}, .environment = {"LANG=C"}});
  finish(*process);
  unsetenv("HANGJURY_TEST_SECRET");
  using testing::HasSubstr, testing::Not;
  EXPECT_THAT(process->output(),
              testing::AllOf(HasSubstr("HOME=" + cell->folder().string()), HasSubstr("LANG=C\n"),
                             Not(HasSubstr("UTF-8")), Not(HasSubstr("hush"))));
}

TEST_P(Clean, PassesOnNoOtherDescriptor) {
  const Descriptor inheritable(fcntl(STDERR_FILENO, F_DUPFD, 100));
  const auto process = startProbe("descriptors");
  finish(*process);
  EXPECT_EQ(process->output(), "0 1 2 3 4 ");
}

TEST_P(Clean, UndoesTheGradersSignalSettings) {
  const auto before = signal(SIGUSR1, SIG_IGN);
  const auto process = startProbe("raise", std::to_string(SIGUSR1));
  signal(SIGUSR1, before);
  finish(*process);
  EXPECT_EQ(process->ending(), "was killed by SIGUSR1");
}

}  // namespace
}  // namespace hangjury
