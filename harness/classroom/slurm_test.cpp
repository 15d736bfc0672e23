// What needs no cluster. The end-to-end tests start a real one.
#include "harness/classroom/slurm.h"

#include <gmock/gmock.h>

#include <csignal>
#include <future>

#include "reference/support/disk.h"

namespace hangjury {
namespace {

namespace fs = std::filesystem;

/// Puts scripts in the place of Slurm's commands.
class Slurm : public testing::Test {
 protected:
  Slurm() { setenv("PATH", root_.path().c_str(), 1); }
  ~Slurm() override { setenv("PATH", pathBefore_.c_str(), 1); }

  void script(const std::string& name, const std::string& body) const {
    writeFile(root_.path() / name, "#!/bin/sh\n" + body + "\n");
    fs::permissions(root_.path() / name, fs::perms::owner_all);
  }

  int gradeOne() const {
    const Attempt student{.id = "ann"};
    return gradeOnSlurm({&student}, ResultsFolder(root_.path() / "results"),
                        {.tell = [](const std::string&) {}, .progress = [](size_t) {}});
  }

  const std::string pathBefore_ = std::getenv("PATH");
  const TemporaryFolder root_{fs::temp_directory_path()};
};

TEST_F(Slurm, CancelsTheJobWhicheverThreadGetsTheSignal) {
  script("sbatch", "kill -INT $PPID; echo 7");
  script("scancel", R"(echo "$@" > "$0.said")");
  // A second thread may still be planning the games when the job is submitted.
  EXPECT_EQ(std::async(std::launch::async, [&] { return gradeOne(); }).get(), SIGINT);
  EXPECT_EQ(readFile(root_.path() / "scancel.said"), "7\n");
}

TEST_F(Slurm, KeepsASignalThatComesAsTheJobEnds) {
  script("sbatch", R"(for plan; do :; done; : > "$plan/done/ann"; echo 7)");
  script("squeue", "kill -TERM $PPID");
  EXPECT_EQ(gradeOne(), SIGTERM);
}

TEST_F(Slurm, GoesOnWhenTheTerminalClosesUnderNohup) {
  script("sbatch", R"(kill -HUP $PPID; for plan; do :; done; : > "$plan/done/ann"; echo 7)");
  script("squeue", "");
  const auto before = std::signal(SIGHUP, SIG_IGN);
  EXPECT_EQ(gradeOne(), 0);
  EXPECT_EQ(std::signal(SIGHUP, before), SIG_IGN);
}

}  // namespace
}  // namespace hangjury
