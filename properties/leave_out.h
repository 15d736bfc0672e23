#pragma once

#include <map>
#include <string>

#include "properties/played_trial.h"

namespace hangjury {

/// Makes a hang or crash cost only what it prevents: after two on one method, letter or kind of
/// call, such calls are left out of the games that follow.
class LeaveOut {
 public:
  /// Counts the hangs and crashes of a trial.
  void notice(const PlayedTrial& played);

  /// The trial without the guesses to avoid; nothing when the whole of it is to be avoided.
  std::optional<Trial> adjust(Trial trial) const;

  /// Removes the accessor calls to avoid.
  void adjust(Scenario& scenario) const;

  int hangs() const { return hangs_; }

  /// Whether the submission has been restarted as often as it may be.
  bool exhausted() const { return hangs_ > kHangRestarts || crashes_ > kCrashRestarts; }

 private:
  enum class Kind {
    Letter,      ///< With the letter.
    Accessor,    ///< With its number.
    Comparison,  ///< With its purpose.
    Guess,
    Construction,
    BadArgument,
    MaxZero,
    NoWord,
    NoGuessLeft,
    Repeat,
    Heavy,
  };
  using Trouble = std::pair<Kind, int>;

  static constexpr int kHangRestarts = 5;
  static constexpr int kCrashRestarts = 10;

  static Trouble troubleOf(const PlayedScenario& played, const Outcome& call);
  bool avoids(Kind kind, int detail = 0) const;
  bool adjust(Game& game) const;

  std::map<Trouble, int> counts_;
  int hangs_ = 0;
  int crashes_ = 0;
};

}  // namespace hangjury
