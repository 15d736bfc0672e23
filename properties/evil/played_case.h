#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "properties/engine/restarts.h"
#include "properties/evil/step.h"
#include "properties/evil/test_case.h"
#include "reference/implementation.h"

namespace hangjury::evil {

/// A scenario of a case, what came of it, and how to read that.
struct PlayedScenario {
  Scenario scenario;
  Trace trace;
  Purpose purpose = Purpose::Steps;
  std::vector<std::vector<Step>> steps;  ///< For each manager.

  size_t indexOf(const Outcome* outcome) const { return outcome - trace.data(); }
};

engine::Breakdown breakdownOf(const Outcome& abnormal);

/// How Evil Hangman uses one of its checks.
struct CheckUse {
  std::vector<Purpose> reads{Purpose::Steps};
  std::optional<Method> lookIn;  ///< Where the bug usually is, when not in the failing call.
  bool showsFamilies = false;
  bool Abilities::*ability = nullptr;  ///< What must be observable for it to apply.
  bool applies = true;                 ///< Whether it makes sense for the course.
  bool needsSolution = false;          ///< It judges nothing without the course's solution.
};

/// A case with its traces read into steps. The rules must outlive it.
class PlayedCase {
 public:
  /// There may be fewer traces than scenarios, when one ended the run. If the rules have a
  /// solution, it plays the same scenarios, and its steps become the models of these.
  PlayedCase(TestCase testCase, std::span<Scenario> scenarios, std::span<Trace> traces,
             const PreparedRules& rules, const Abilities& abilities);
  PlayedCase(const PlayedCase&) = delete;
  PlayedCase& operator=(const PlayedCase&) = delete;

  const TestCase& testCase() const { return testCase_; }
  const std::vector<PlayedScenario>& scenarios() const { return scenarios_; }
  size_t games() const { return scenarios_.size(); }
  size_t turns() const;
  std::optional<engine::Breakdown> breakdown() const;

  void forEachStep(const CheckUse& use, auto visit) const {
    for (const PlayedScenario& played : scenarios_) {
      if (std::ranges::find(use.reads, played.purpose) == use.reads.end()) continue;
      for (const std::vector<Step>& steps : played.steps) {
        for (const Step& step : steps) visit(step);
      }
    }
  }

  /// The case of just the game in which a step was made, when that is a plain run.
  TestCase caseOf(const Step& step) const;

 private:
  TestCase testCase_;
  std::vector<PlayedScenario> scenarios_;
  std::vector<PlayedScenario> models_;
};

/// The case as the reference plays it, or the course's solution if the rules have one.
std::unique_ptr<PlayedCase> playedRightly(const TestCase& testCase, const PreparedRules& rules,
                                          const Abilities& abilities = {});

}  // namespace hangjury::evil
