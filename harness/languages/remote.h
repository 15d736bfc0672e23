#pragma once

#include <array>
#include <memory>
#include <optional>

#include "harness/languages/language.h"
#include "harness/languages/protocol.h"
#include "harness/languages/wire.h"
#include "properties/wording/dialect.h"

namespace hangjury {

/// Reads the greeting of an adapter that has just started. Returns why it did not come, if so.
std::optional<std::string> awaitGreeting(Process& process, LineReader& reader, Greeting& greeting);

/// An implementation of Evil Hangman behind an adapter in the sandbox. It starts a new process
/// whenever one hangs or dies, and before whatever the games leave behind fills one up. So code
/// that is sound in a single game is never charged for being played over and over.
class Remote : public Implementation {
 public:
  /// Starts the adapter and reads its greeting. The arguments must outlive it.
  Remote(Cell& cell, const Build& build, const Submission& submission);

  const Greeting& greeting() const { return greeting_; }

  /// Why the adapter could not be started or, if it is the user's own, how it broke the protocol.
  /// Every later game ends with that.
  const std::optional<std::string>& adapterFailure() const { return failure_; }

  /// The submission's language, with its own spellings and the places of its methods.
  StudentCode studentCode() const;

  Trace play(const Scenario& scenario) override;
  std::vector<Trace> playAll(std::span<const Scenario> scenarios, double untilClock) override;
  double clock() override;
  Abilities abilities() const override { return greeting_.abilities; }

 private:
  /// What one game may use, by the clock of the current process.
  struct Allowance {
    double secondsPerCall;
    double secondsInAll;
    double untilClock;
    size_t bytesUsed = 0;
  };

  std::optional<std::string> start();
  void stop();
  /// Plays a round of the scenarios. Returns whether the caller should get the traces now.
  bool playRound(std::span<const Scenario> scenarios, bool careful, double untilClock,
                 std::vector<Trace>& traces);
  /// Replaces a process that is filling up. Returns whether it may have run out already.
  bool checkFullness();
  size_t send(std::span<const Scenario> scenarios, bool careful);
  /// `untilClock` is by the clock of the current process.
  Trace receive(const Scenario& scenario, double untilClock);
  Outcome receive(Result expected, Allowance& game);
  std::string describeEnd() const;

  Cell& cell_;
  const Build& build_;
  const Submission& submission_;
  std::array<Result, kMethodKeys.size()> results_{};  ///< What each `Method` returns.
  Greeting greeting_;
  std::optional<std::string> failure_;
  std::unique_ptr<Process> process_;
  std::optional<LineReader> reader_;
  double earlierSeconds_ = 0;  ///< Used by processes that are gone.
  int gamesInProcess_ = 0;
  int threadsLeft_ = 0;
  size_t gamesInRound_ = 32;  ///< As many as cannot fill the process up, going by earlier rounds.
  size_t gamesSinceCheck_ = 0;
  double fullness_ = 0;    ///< At the last check of this process.
  bool troubled_ = false;  ///< It has hung or died, so every reply is now sent at once.
  bool hasHung_ = false;
};

}  // namespace hangjury
