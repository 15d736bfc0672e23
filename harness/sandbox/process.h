#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace hangjury {

struct Launch;

/// A confined program, from `Cell::start`. Any thread may use it, one at a time. The destructor
/// kills and reaps it and all that it started.
class Process {
 public:
  enum class Event {
    Reply,       ///< `replies()` has grown.
    WantsInput,  ///< A console program has read all that was sent and is blocked on more.
    Ended,       ///< It is over, and all its replies have been announced.
    TimeUp,      ///< It is still running.
    OverLimit,   ///< It broke one of its Limits and was killed.
  };

  explicit Process(const Launch& launch);
  ~Process();

  /// Queues input. Never blocks, and is harmless if the program has gone.
  void send(std::string_view bytes);

  /// Ends the input, after what is queued.
  void closeInput();

  /// Sets its clock back to zero, and has the files now in its folder not count against its limits.
  void resetAccounts();

  /// Moves input and output until there is an event; TimeUp is `clock()` passing `untilClock`.
  /// Throws SandboxError after 120 s of wall time without one.
  Event wait(double untilClock);

  /// Received, and not yet erased by the caller, who decides how much is too much.
  std::string& replies();

  /// Seconds of CPU time, its children's too, plus those in which it had no runnable thread
  /// during `wait`. Cheap, and not advanced by a busy host.
  double clock();

  /// The part of `clock()` in which it had no runnable thread.
  double idleSeconds() const;

  /// The share, from 0 to 1, that it now uses of the limit nearest to running out: open files,
  /// threads, memory, or room in its folder.
  double fullness();

  /// The first 16 KB of whatever else it wrote to standard output and standard error.
  const std::string& output() const;

  /// After Ended or OverLimit, what it did: "exited with status 1", "was killed by SIGSEGV",
  /// "used more than 512 MB of memory".
  std::string ending() const;

  /// Nothing unless it has exited of its own accord.
  std::optional<int> exitStatus() const;

 private:
  class Supervisor;
  std::unique_ptr<Supervisor> supervisor_;
};

}  // namespace hangjury
