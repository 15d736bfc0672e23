// What a game gives the engine. See judge.h for what the engine does with it.
//
// A game names its own types in a struct, here called `Types`:
//
//     Case      One thing to play, such as a dictionary and some guesses.
//     Played    A case with what the submission made of it. It has `games()` and `turns()`, which
//               count, `breakdown()`, and `forEachStep(use, visit)`, which visits the steps that a
//               check reads.
//     Step      The part of a played case on which a check gives one verdict.
//     Breach    How a step broke a rule. It has a `symptom`.
//     CheckUse  What the game itself wants to know about each of its checks.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "properties/engine/check.h"
#include "properties/engine/restarts.h"

namespace hangjury::engine {

template <typename Types>
class TestRun;

/// A breach, and where it was seen.
template <typename Types>
struct Failure {
  std::shared_ptr<const typename Types::Played> played;
  const typename Types::Step* step;  ///< It points into `played`, as `breach` may.
  typename Types::Breach breach;
};

/// The conditions under which cases are played.
struct PlayTerms {
  bool fresh;          ///< Whether nothing may be left over from earlier cases.
  double untilClock;   ///< When to give up.
  Restarts& restarts;  ///< What to leave out, and where to count breakdowns.
};

/// The facts about a game that never change.
struct GameFacts {
  RestartLimits restartLimits;
  /// The check that owns a failure which needs an earlier case. It is empty for a game that plays
  /// every case from a fresh state, whose failures need no confirming.
  std::string sharedStateCheck;
};

/// Runs one game's cases on one submission.
template <typename Types>
class Runner {
 public:
  using Case = typename Types::Case;
  using SharedPlayed = std::shared_ptr<const typename Types::Played>;

  struct Batch {
    std::vector<SharedPlayed> played;
    size_t used = 0;  ///< How many cases are done with, those left out included.
  };

  /// What would show a failure again.
  struct Reproduction {
    Case testCase;
    bool hangs;  ///< Then each try costs a whole time limit.
    bool canShrink;
  };

  struct SmallerCase {
    Case testCase;
    size_t cost;  ///< What trying it takes from the budget for shrinking; 0 if it is no better.
  };

  /// Gives one case after another, and then nothing.
  using SmallerCases = std::function<std::optional<SmallerCase>()>;

  Runner(GameFacts facts, std::vector<Check<Types>> checks)
      : facts_(std::move(facts)), checks_(std::move(checks)) {}
  virtual ~Runner() = default;

  const GameFacts& facts() const { return facts_; }
  const std::vector<Check<Types>>& checks() const { return checks_; }

  // Playing.

  /// Has the run play this game's cases. It may be called again, with a new run. Returns why
  /// nothing that the work does counts as passing, or nothing if it does count.
  virtual std::string playPlan(TestRun<Types>& run) = 0;

  /// The seconds that the submission has used so far.
  virtual double clock() = 0;

  /// Plays the first few cases. One that the time cuts short is not used.
  virtual Batch playSome(std::span<const Case> cases, const PlayTerms& terms) = 0;

  /// Plays one case again. Its breakdowns do not count against the submission. Null if it cannot.
  virtual SharedPlayed replay(const Case& testCase, const PlayTerms& terms) = 0;

  virtual size_t gamesIn(const Case& testCase) const = 0;

  // Finding the smallest failure.

  virtual bool isSimpler(const Failure<Types>& left, const Failure<Types>& right) const = 0;
  virtual Reproduction reproductionOf(const Failure<Types>& failure) const = 0;

  /// Versions of a case that are one step simpler, without the first `skipped` of them.
  virtual SmallerCases smallerCases(const Case& testCase, size_t skipped) const = 0;

  // Saying what happened.

  /// Gives a finding its facts, message, counterexample and locations. It may play until the
  /// clock's time.
  virtual void explain(Finding& finding, const Check<Types>& check, const Failure<Types>& failure,
                       double untilClock) = 0;

  /// A failure in a sentence; empty if it plainly shows the same thing as `explained`.
  virtual std::string describeBeside(const Failure<Types>& failure,
                                     const Failure<Types>& explained) const = 0;

 private:
  GameFacts facts_;
  std::vector<Check<Types>> checks_;
};

}  // namespace hangjury::engine
