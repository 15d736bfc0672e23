#include <sched.h>

#include <csignal>
#include <future>
#include <thread>

#include "harness/sandbox/testing/fixture.h"

namespace hangjury {
namespace {

using Event = Process::Event;

class Running : public LayeredTest {
 protected:
  std::string breachBy(const std::string& action, int amount) {
    command.profile = Profile::Build;  // May write on every host.
    const auto process = startProbe(action, std::to_string(amount));
    EXPECT_EQ(finish(*process), Event::OverLimit);
    EXPECT_EQ(process->exitStatus(), std::nullopt);
    cell->clear();
    return process->ending();
  }
};
INSTANTIATE_TEST_SUITE_P(Under, Running, testing::Values("all", "seccomp_bubblewrap"),
                         LayeredTest::name);

TEST_P(Running, CarriesMoreThanAPipeHoldsBothWays) {
  const auto process = startProbe("echo");
  std::string sent;
  for (int number = 0; number < 200'000; ++number) sent += std::to_string(number);
  process->send(sent);
  process->closeInput();
  EXPECT_EQ(finish(*process), Event::Ended);
  EXPECT_TRUE(process->replies() == sent);
  EXPECT_EQ(process->ending(), "exited with status 0");
}

TEST_P(Running, NamesTheSignalAndShrugsOffLateInput) {
  const auto process = startProbe("raise", std::to_string(SIGSEGV));
  EXPECT_EQ(finish(*process), Event::Ended);
  process->send("anyone there?");
  EXPECT_EQ(process->wait(15), Event::Ended);
  EXPECT_EQ(process->ending(), "was killed by SIGSEGV");
  EXPECT_EQ(process->exitStatus(), std::nullopt);
}

TEST_P(Running, KeepsOnlyTheStartOfAFloodOfOutput) {
  const auto process = startProbe("flood-output", "8");
  EXPECT_EQ(finish(*process), Event::Ended);
  EXPECT_EQ(process->replies(), "done");
  EXPECT_EQ(process->output().size(), 16 * 1024);
}

TEST_P(Running, RunsOutOfTimeWhetherItSpinsOrSleeps) {
  for (const char* action : {"spin", "sleep"}) {
    const auto process = startProbe(action, "15000");
    EXPECT_EQ(process->wait(0.1), Event::TimeUp) << action;
    EXPECT_GT(process->clock(), 0.1);
  }
}

TEST_P(Running, GainsNoTimeByFloodingReplies) {
  const auto process = startProbe("flood-replies", "8");
  ASSERT_EQ(process->wait(15), Event::Reply);
  EXPECT_EQ(finish(*process, 0), Event::TimeUp);
  EXPECT_LT(process->replies().size(), 1 << 20);
}

TEST_P(Running, CountsTheTimeOfABuildsChildren) {
  command.profile = Profile::Build;
  EXPECT_EQ(startProbe("spin-in-child", "15000")->wait(0.1), Event::TimeUp);
  const auto process = startProbe("spin-in-child", "150");
  EXPECT_EQ(finish(*process), Event::Ended);
  EXPECT_NEAR(process->clock(), 0.15, 0.08);
}

TEST_P(Running, IsNotChargedForWaitingOnTheGrader) {
  const auto process = startProbe("echo");
  process->send("a");
  ASSERT_EQ(process->wait(15), Event::Reply);
  const double before = process->clock();
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
  process->send("b");
  ASSERT_EQ(process->wait(15), Event::Reply);
  EXPECT_LT(process->clock() - before, 0.1);
}

TEST_P(Running, IsNotChargedForABusyHost) {
  // This thread's children, the busy loops and the probe, all share one processor.
  auto crowded = std::async(std::launch::async, [&] {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
    std::vector<std::jthread> loops(4);
    for (auto& loop : loops) {
      loop = std::jthread([](const std::stop_token& stop) {
        while (!stop.stop_requested()) continue;
      });
    }
    return finish(*startProbe("spin", "80"), 0.2);
  });
  EXPECT_EQ(crowded.get(), Event::Ended);
}

TEST_P(Running, WantsInputOnlyOnceItReadsAndHasShownItsPrompt) {
  command.console = true;
  const auto process = startProbe("prompt-slowly");
  EXPECT_EQ(finish(*process), Event::WantsInput);
  EXPECT_EQ(process->replies(), "? ");
  process->send("line\n");
  EXPECT_EQ(finish(*process), Event::WantsInput);
  EXPECT_EQ(process->replies(), "? line\n");
  process->closeInput();
  EXPECT_EQ(finish(*process), Event::Ended);
}

TEST_P(Running, OnATerminalWantsEachLineOnceAndEchoesNothing) {
  command.console = command.terminal = true;
  const auto process = startProbe("prompt-slowly");
  for (int line = 0; line < 50; ++line) {
    ASSERT_EQ(finish(*process), Event::WantsInput);
    ASSERT_EQ(std::exchange(process->replies(), {}), line == 0 ? "? " : "line\n");
    process->send("line\n");
  }
}

TEST_P(Running, OutlivesTheThreadThatStartedIt) {
  const auto process = std::async(std::launch::async, [&] { return startProbe("echo"); }).get();
  EXPECT_EQ(process->wait(0.05), Event::TimeUp);
  process->send("alive");
  EXPECT_EQ(process->wait(15), Event::Reply);
}

TEST_P(Running, StartsFromManyThreadsAtOnce) {
  std::vector<std::jthread> workers(4);
  for (auto& worker : workers) {
    worker = std::jthread([&] {
      for (int round = 0; round < 8; ++round) {
        Cell own(*sandbox);
        const auto process = startProbeIn(own, {}, "descriptors");
        EXPECT_EQ(finish(*process), Event::Ended);
        EXPECT_EQ(process->output(), "0 1 2 3 4 ");
      }
    });
  }
}

TEST_P(Running, BlamesTheSandboxForAProgramThatCannotStart) {
  EXPECT_THROW(cell->start({.arguments = {"/no/such/program"}}), SandboxError);
  EXPECT_THROW(cell->start({.arguments = {"true"}}), SandboxError);
  cell->write("script", "#!/no/such/interpreter\n");
  EXPECT_THROW(finish(*cell->start({.arguments = {cell->folder() / "script"}})), SandboxError);
}

TEST_P(Running, IsHeldToItsMemory) {
  command.limits.addressSpaceMegabytes = 48;
  EXPECT_TRUE(can("memory", "8"));
  EXPECT_FALSE(can("memory", "64"));
  command.limits = {.addressSpaceMegabytes = 0, .residentMegabytes = 32};
  EXPECT_EQ(breachBy("hold-memory", 64), "used more than 32 MB of memory");
}

TEST_P(Running, IsHeldToItsThreads) {
  command.limits.threads = 16;
  EXPECT_EQ(startProbe("hold-threads", "15")->wait(0.05), Event::TimeUp);
  EXPECT_EQ(breachBy("hold-threads", 100), "started more than 16 threads");
}

TEST_P(Running, IsHeldToItsFolder) {
  command.limits.folderMegabytes = 1;
  EXPECT_EQ(breachBy("big-file", 3), "wrote more than 1 MB of files");
  EXPECT_EQ(breachBy("half-megabyte-files", 6), "wrote more than 1 MB of files");
  EXPECT_EQ(breachBy("removed-files", 6), "wrote more than 1 MB of files");
  EXPECT_EQ(breachBy("empty-files", 2100), "made more than 2000 files");
  EXPECT_EQ(breachBy("nest", 300), "made folders that are unreadable or nested too deeply");
}

TEST_P(Running, GetsNoNewAllowanceOfFilesByBeingStartedAgain) {
  command.profile = Profile::Run;
  cell->write("classes/Given.class", "x");
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(finish(*startProbe("empty-files", "2100")), Event::OverLimit) << run;
  }
  EXPECT_TRUE(can("read", "classes/Given.class"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(cell->folder() / "classes"), {}), 1);
}

TEST_P(Running, IsNotChargedForFilesThatTheGraderWrote) {
  command.limits.folderMegabytes = 1;
  cell->write("dictionary.txt", std::string(2 << 20, 'a'));
  EXPECT_TRUE(can("read", "dictionary.txt"));
}

TEST_F(CellTest, StopsAProgramAtItsProcessorLimit) {
  command.limits.cpuSeconds = 1;
  const auto process = startProbe("spin", "15000");
  EXPECT_EQ(finish(*process), Event::OverLimit);
  EXPECT_EQ(process->ending(), "used more than 1 s of processor time");
}

}  // namespace
}  // namespace hangjury
