#include <sys/stat.h>

#include "harness/sandbox/testing/fixture.h"
#include "reference/support/disk.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

TEST_F(CellTest, ReadsBackWhatWasWrittenUpToALimit) {
  cell->write("a/b/c.txt", "old and long");
  cell->write("a/b/c.txt", "four");
  EXPECT_EQ(cell->read("a/b/c.txt", 4), "four");
  EXPECT_EQ(cell->read("a/b/c.txt", 3), std::nullopt);
  EXPECT_EQ(cell->read("a/b", 100), std::nullopt);
  EXPECT_EQ(cell->read("missing/c.txt", 100), std::nullopt);
  cell->write("a", "a file where a folder was");
  EXPECT_EQ(cell->read("a", 100), "a file where a folder was");
}

TEST_F(CellTest, RefusesPathsThatLeadOutside) {
  for (const char* path : {"../x", "a/../../x", "", "."}) {
    EXPECT_THROW(cell->write(path, ""), SandboxError) << path;
    EXPECT_THROW(cell->read(path, 1), SandboxError) << path;
  }
  EXPECT_THROW(cell->write(sandbox->scratch() / "x", ""), SandboxError);
}

TEST_F(CellTest, NeverFollowsALinkOrWaitsOnAPipe) {
  const TemporaryFolder outside;
  writeFile(outside.path() / "kept", "precious");
  for (const char* name : {"file", "left"}) {
    std::filesystem::create_symlink(outside.path() / "kept", cell->folder() / name);
  }
  std::filesystem::create_symlink(outside.path(), cell->folder() / "folder");
  ASSERT_EQ(mkfifo((cell->folder() / "pipe").c_str(), 0600), 0);

  for (const char* path : {"file", "folder/kept", "pipe"}) {
    EXPECT_EQ(cell->read(path, 100), std::nullopt) << path;
    cell->write(path, "new");
    EXPECT_EQ(cell->read(path, 100), "new") << path;
  }
  cell->clear();
  EXPECT_EQ(readFile(outside.path() / "kept"), "precious");
}

TEST_F(CellTest, RemovesFoldersHoweverDeepOrLocked) {
  command.profile = Profile::Build;
  for (const char* depth : {"2", "1500"}) {
    finish(*startProbe("nest", depth));
    ASSERT_TRUE(exists(cell->folder() / "deeper/deeper"));
    cell->clear();
    EXPECT_TRUE(is_empty(cell->folder()));
  }
  const auto folder = cell->folder();
  cell->write("left/behind", "");
  cell.reset();
  EXPECT_FALSE(exists(folder));
}

TEST_F(CellTest, UsesAnEarlyProcessOnlyForTheSameCommand) {
  finish(*startProbe("user"));
  command.arguments = {cell->folder() / "probe", "echo", ""};
  command.limits.folderMegabytes = 1;
  cell->startEarly(command);
  cell->write("built-meanwhile", std::string(2 * kMebibyte, 'x'));
  // No new process could start without it.
  std::filesystem::remove(cell->folder() / "probe");
  command.firstInput = "go";
  const auto process = cell->start(command);
  process->closeInput();
  EXPECT_EQ(finish(*process), Process::Event::Ended) << process->ending();
  EXPECT_EQ(process->replies(), "go");

  command.arguments = {"/bin/sleep", "10"};
  cell->startEarly(command);
  command.arguments = {"/bin/echo", "other"};
  const auto other = cell->start(command);
  finish(*other);
  EXPECT_EQ(other->output(), "other\n");
}

TEST_F(CellTest, ReplacesAnEarlyProcessThatHasEnded) {
  command.arguments = {"/bin/mkdir", "first"};
  cell->startEarly(command);
  while (!std::filesystem::remove(cell->folder() / "first")) usleep(1000);
  // Nothing tells when it has ended, but each later start must make the folder again.
  for (int tries = 0; tries < 100 && !exists(cell->folder() / "first"); ++tries) {
    usleep(20'000);
    cell->startEarly(command);
  }
  EXPECT_TRUE(exists(cell->folder() / "first"));
}

class OwnUser : public CellTest {
  std::string layerNames() const override { return "identity"; }
};

TEST_F(OwnUser, DiffersFromRootAndFromThatOfAnotherCell) {
  Cell other(*sandbox);
  std::set<std::string> users = {"0"};
  for (Cell* each : {&*cell, &other}) {
    const auto process = startProbeIn(*each, {}, "user");
    finish(*process);
    users.insert(process->output());
  }
  EXPECT_EQ(users.size(), 3);
}

TEST_F(OwnUser, IsNeverLentTwiceAtOnce) {
  const UserRange two{3'000'000'000U + 2 * getpid(), 2};
  std::optional<UserLease> first(two);
  const UserLease second(two);
  EXPECT_NE(first->id(), second.id());
  EXPECT_THROW(UserLease{two}, SandboxError);
  first.reset();
  EXPECT_NE(UserLease(two).id(), second.id());
}

TEST_F(OwnUser, CannotReachAClosedFolderSoNoneIsUsedForCells) {
  const TemporaryFolder closed;
  writeFile(closed.path() / "jdk", "");
  EXPECT_FALSE(sandbox->canReach(closed.path() / "jdk"));
  EXPECT_TRUE(sandbox->canReach("/bin/sh"));

  const std::string before = std::filesystem::temp_directory_path();
  setenv("TMPDIR", closed.path().c_str(), 1);
  const Sandbox other;
  setenv("TMPDIR", before.c_str(), 1);
  EXPECT_TRUE(other.scratch().string().starts_with("/tmp/hangjury-")) << other.scratch();
  EXPECT_FALSE(other.scratch().string().starts_with(closed.path().string()));
}

}  // namespace
}  // namespace hangjury
