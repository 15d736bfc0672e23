#pragma once

#include "properties/engine/test_run.h"

namespace hangjury::engine {

/// Counted in cases, not seconds, so that every run ends on the same counterexample.
constexpr size_t kShrinkBudget = 5000;

/// A case that still fails, and that none of its smaller cases improves on, as far as `budget`
/// goes.
template <typename Types, typename Fails>
typename Types::Case shrink(typename Types::Case smallest, const Runner<Types>& runner,
                            size_t budget, Fails fails) {
  size_t spent = 0;
  // After a success the search goes on from the same place: what just failed would fail again.
  for (size_t place = 0;;) {
    const bool fromStart = place == 0;
    bool improved = false;
    const auto next = runner.smallerCases(smallest, place);
    while (auto candidate = next()) {
      spent += candidate->cost;
      if (spent > budget) return smallest;
      improved = candidate->cost > 0 && fails(candidate->testCase);
      if (improved) {
        smallest = std::move(candidate->testCase);
        break;
      }
      ++place;
    }
    if (!improved && fromStart) return smallest;
    if (!improved) place = 0;
  }
}

/// The smallest failure that shows a symptom from a fresh state. A hang is never shrunk.
template <typename Types>
Failure<Types> smallestFailure(const Check<Types>& check, const Symptom<Types>& symptom,
                               Runner<Types>& runner, TestRun<Types>& run, double untilClock) {
  constexpr int kMostRestarts = 4;
  // Beyond the time for shrinking, so that what it achieved is not lost.
  constexpr double kSecondsToConfirm = 0.5;

  const auto again = runner.reproductionOf(symptom.simplest);
  if (again.hangs) return symptom.simplest;
  const Failure<Types> known = symptom.confirmed.value_or(symptom.simplest);
  if (check.tolerated > 0 || !again.canShrink) return known;
  int restarts = 0;
  const auto fails = [&](const typename Types::Case& smaller) {
    if (restarts >= kMostRestarts || runner.clock() > untilClock) return false;
    const auto played = runner.replay(smaller, {run.isolated(), untilClock, run.restarts});
    if (const auto breakdown = played ? played->breakdown() : std::nullopt) {
      restarts += *breakdown == Breakdown::Hang ? kMostRestarts : 1;
    }
    return findFailure(check, symptom.name, played).has_value();
  };
  const auto smallest = shrink(again.testCase, runner, kShrinkBudget, fails);
  return run.confirm(check, symptom.name, smallest, untilClock + kSecondsToConfirm).value_or(known);
}

}  // namespace hangjury::engine
