#include "harness/sandbox/process.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <cstring>

#include "harness/sandbox/proc_files.h"
#include "harness/sandbox/process_group.h"
#include "harness/sandbox/streams.h"
#include "harness/sandbox/usage_monitor.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr double kSamplePeriod = 0.010;  // Of time spent in `wait`.
constexpr double kLimitPeriod = 0.020;   // Of wall time, for a caller that seldom has to wait.
constexpr double kFirstInputCheck = 0.0002;
constexpr double kIdleMeansInput = 0.050;  // Where the host hides what a thread is waiting for.
constexpr double kWallBackstop = 120;

double wallSeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string describeStatus(int status) {
  if (WIFEXITED(status)) return fmt::format("exited with status {}", WEXITSTATUS(status));
  const char* name = sigabbrev_np(WTERMSIG(status));
  return name ? fmt::format("was killed by SIG{}", name)
              : fmt::format("was killed by signal {}", WTERMSIG(status));
}

}  // namespace

class Process::Supervisor {
 public:
  explicit Supervisor(const Launch& launch)
      : streams(launch.command, launch.user),
        console_(launch.command.console),
        user_(launch.user),
        usage_(launch),
        group_(launch, streams.programEnds()) {
    streams.started();
    usage_.follow(group_.leader());
  }

  double clock() {
    if (!verdict_) clock_ = usage_.cpuSeconds() + idleSeconds_ - excusedSeconds_;
    return clock_;
  }

  double idleSeconds() const { return idleSeconds_; }

  double fullness() {
    if (!verdict_) usage_.sample();
    return usage_.fullness();
  }

  void resetAccounts() {
    usage_.excuseFiles();
    excusedSeconds_ += clock();
  }

  Event wait(double untilClock) {
    const double start = wallSeconds();
    const double idleAtStart = idleSeconds_;
    for (double now = start; !verdict_;) {
      // Replies written in time count even if we come late to them, but a flood buys no more time.
      const bool late = clock() > untilClock;
      if (late && missedDeadline_ == untilClock) return Event::TimeUp;
      if (late) missedDeadline_ = untilClock;

      double patience = late ? 0 : kSamplePeriod - unsampledWait_;
      if (console_) patience = std::min(patience, std::max(kFirstInputCheck, (now - start) / 8));
      const Streams::Activity activity = streams.pump(patience, group_.endSignal());
      const double before = std::exchange(now, wallSeconds());
      unsampledWait_ += now - before;

      if (sampleIfDue(now) || activity.replied) return Event::Reply;
      if (verdict_) break;
      if ((activity.alerted || group_.endSignal() < 0) && group_.leaderHasEnded()) {
        finish(std::nullopt);
      } else if (console_ && !late && wantsInput(idleSeconds_ - idleAtStart)) {
        // The prompt was written before the program began to read.
        return streams.pump(0).replied ? Event::Reply : Event::WantsInput;
      } else if (now - start > kWallBackstop) {
        throw SandboxError(
            fmt::format("a program got almost no processor time in {} s; the host is overloaded",
                        kWallBackstop));
      }
    }
    return std::exchange(lastReplies_, false) ? Event::Reply : *verdict_;
  }

  Streams streams;
  std::string ending;
  std::optional<int> exitStatus;

 private:
  // Checks the limits and charges idle time. True if that brought in replies.
  bool sampleIfDue(double now) {
    const bool periodWaited = unsampledWait_ >= kSamplePeriod;
    if (!periodWaited && now - lastSample_ < kLimitPeriod) return false;
    if (auto breach = usage_.sample()) finish(std::move(breach));
    lastSample_ = wallSeconds();
    if (!periodWaited || verdict_) return false;

    // A busy host wakes us late, so a sample never stands for much more than its period.
    const double period = std::min(std::exchange(unsampledWait_, 0), 1.5 * kSamplePeriod);
    if (!usage_.idle()) return false;
    // With a pipe ready, or its work done, it is waiting for us.
    const Streams::Activity activity = streams.pump(0, group_.endSignal());
    if (!activity.any && !(console_ && reading() == Reading::Blocked)) idleSeconds_ += period;
    return activity.replied;
  }

  Reading reading() {
    if (!streams.inputExhausted()) return Reading::No;
    const FileAccessAs access(user_);
    return readingFrom(streams.inputInode(), usage_.readers());
  }

  bool wantsInput(double idleSeconds) {
    const Reading answer = reading();
    return answer == Reading::Blocked ||
           (answer == Reading::CannotTell && idleSeconds >= kIdleMeansInput);
  }

  void finish(std::optional<std::string> breach) {
    if (!breach) usage_.sample();  // For the CPU time of its last children.
    clock();
    const std::optional<int> status = group_.stop();
    // The writers are dead; the bound is for one that escaped on a host without seccomp.
    for (int round = 0; round < 64; ++round) {
      const Streams::Activity activity = streams.pump(0);
      lastReplies_ |= activity.replied;
      if (!activity.any) break;
    }
    if (!status) {
      throw SandboxError(fmt::format("could not run a program: {}", trimmed(streams.output())));
    }
    if (!breach) breach = usage_.finalBreach(*status);
    verdict_ = breach ? Event::OverLimit : Event::Ended;
    ending = breach.value_or(describeStatus(*status));
    if (!breach && WIFEXITED(*status)) exitStatus = WEXITSTATUS(*status);
  }

  const bool console_;
  const std::optional<uid_t> user_;
  UsageMonitor usage_;
  ProcessGroup group_;
  double clock_ = 0;
  double idleSeconds_ = 0;
  double excusedSeconds_ = 0;
  double unsampledWait_ = 0;
  double lastSample_ = wallSeconds();
  std::optional<double> missedDeadline_;
  std::optional<Event> verdict_;
  bool lastReplies_ = false;  // Some came in with the verdict, and are yet to be announced.
};

Process::Process(const Launch& launch) : supervisor_(std::make_unique<Supervisor>(launch)) {}

Process::~Process() = default;

void Process::send(std::string_view bytes) { supervisor_->streams.send(bytes); }

void Process::closeInput() { supervisor_->streams.closeInput(); }

void Process::resetAccounts() { supervisor_->resetAccounts(); }

Process::Event Process::wait(double untilClock) { return supervisor_->wait(untilClock); }

std::string& Process::replies() { return supervisor_->streams.replies(); }

double Process::clock() { return supervisor_->clock(); }

double Process::idleSeconds() const { return supervisor_->idleSeconds(); }

double Process::fullness() { return supervisor_->fullness(); }

const std::string& Process::output() const { return supervisor_->streams.output(); }

std::string Process::ending() const { return supervisor_->ending; }

std::optional<int> Process::exitStatus() const { return supervisor_->exitStatus; }

}  // namespace hangjury
