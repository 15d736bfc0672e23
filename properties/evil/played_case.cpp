#include "properties/evil/played_case.h"

namespace hangjury::evil {

engine::Breakdown breakdownOf(const Outcome& abnormal) {
  return abnormal.result == Result::Hung ? engine::Breakdown::Hang : engine::Breakdown::Crash;
}

PlayedCase::PlayedCase(TestCase testCase, std::span<Scenario> scenarios, std::span<Trace> traces,
                       const PreparedRules& rules, const Abilities& abilities)
    : testCase_(std::move(testCase)), scenarios_(traces.size()) {
  for (size_t i = 0; i < traces.size(); ++i) {
    PlayedScenario& played = scenarios_[i];
    played.scenario = std::move(scenarios[i]);
    played.trace = std::move(traces[i]);
    played.purpose = i + 1 == scenarios.size() ? testCase_.purpose : Purpose::Steps;
    for (uint8_t manager = 0; manager < played.scenario.managers.size(); ++manager) {
      std::vector<Step>& steps =
          played.steps.emplace_back(readSteps(played.scenario, manager, played.trace, rules));
      for (size_t turn = 0; turn < steps.size(); ++turn) {
        steps[turn].played = &played;
        steps[turn].variant = testCase_.variant;
        steps[turn].sharesLetters = abilities.sharesLetters;
        if (played.purpose < Purpose::CallOrder) continue;
        const std::vector<Step>& plain = scenarios_[manager].steps[0];
        const size_t twin = played.purpose == Purpose::Refusals ? (turn + 1) / 2 : turn;
        if (twin < plain.size()) steps[turn].twin = &plain[twin];
      }
    }
  }
}

size_t PlayedCase::turns() const {
  size_t turns = 0;
  for (const PlayedScenario& played : scenarios_) turns += played.steps[0].size();
  return turns;
}

std::optional<engine::Breakdown> PlayedCase::breakdown() const {
  const Outcome* call = abnormalCall(scenarios_.back().trace);
  return call == nullptr ? std::nullopt : std::optional(breakdownOf(*call));
}

TestCase PlayedCase::caseOf(const Step& step) const {
  if (step.played->purpose != Purpose::Steps) return testCase_;
  return {step.played == scenarios_.data() ? testCase_.game : otherAlone(testCase_)};
}

}  // namespace hangjury::evil
