#include "properties/evil/played_case.h"

#include "reference/evil/reference.h"

namespace hangjury::evil {
namespace {

std::vector<PlayedScenario> readScenarios(const TestCase& testCase, std::span<Scenario> scenarios,
                                          std::span<Trace> traces, const PreparedRules& rules,
                                          const Abilities& abilities) {
  std::vector<PlayedScenario> all(traces.size());
  for (size_t i = 0; i < traces.size(); ++i) {
    PlayedScenario& played = all[i];
    played.scenario = std::move(scenarios[i]);
    played.trace = std::move(traces[i]);
    played.purpose = i + 1 == scenarios.size() ? testCase.purpose : Purpose::Steps;
    for (uint8_t manager = 0; manager < played.scenario.managers.size(); ++manager) {
      std::vector<Step>& steps =
          played.steps.emplace_back(readSteps(played.scenario, manager, played.trace, rules));
      for (size_t turn = 0; turn < steps.size(); ++turn) {
        steps[turn].played = &played;
        steps[turn].variant = testCase.variant;
        steps[turn].sharesLetters = abilities.sharesLetters;
        if (played.purpose < Purpose::CallOrder) continue;
        const std::vector<Step>& plain = all[manager].steps[0];
        const size_t twin = played.purpose == Purpose::Refusals ? (turn + 1) / 2 : turn;
        if (twin < plain.size()) steps[turn].twin = &plain[twin];
      }
    }
  }
  return all;
}

/// Whether the game itself stands as the solution's does, however the two report on it.
bool goesOnAlike(const Step& step, const Step& model) {
  const auto agree = [](const auto& one, const auto& other) {
    return !one || !other || *one == *other;
  };
  // A count that is wrong from the start must not keep even the first guess from being judged.
  const bool isOwnSlip = step.isStart() && model.state.left == model.setup->max;
  return step.outcome->returned() == model.outcome->returned() &&
         step.candidates == model.candidates && agree(step.state.words, model.state.words) &&
         (isOwnSlip || agree(step.state.left, model.state.left));
}

void linkToModels(std::vector<Step>& steps, const std::vector<Step>& models) {
  for (size_t turn = 0; turn < std::min(steps.size(), models.size()); ++turn) {
    steps[turn].model = &models[turn];
    if (!goesOnAlike(steps[turn], models[turn])) return;
  }
}

}  // namespace

engine::Breakdown breakdownOf(const Outcome& abnormal) {
  return abnormal.result == Result::Hung ? engine::Breakdown::Hang : engine::Breakdown::Crash;
}

PlayedCase::PlayedCase(TestCase testCase, std::span<Scenario> scenarios, std::span<Trace> traces,
                       const PreparedRules& rules, const Abilities& abilities)
    : testCase_(std::move(testCase)) {
  if (rules.solution) {
    std::vector<Scenario> same(scenarios.begin(), scenarios.end());
    std::vector<Trace> answers = rules.solution->playAll(scenarios.first(traces.size()), 0);
    models_ = readScenarios(testCase_, same, answers, rules, {});
  }
  scenarios_ = readScenarios(testCase_, scenarios, traces, rules, abilities);
  for (size_t i = 0; i < models_.size(); ++i) {
    for (size_t manager = 0; manager < models_[i].steps.size(); ++manager)
      linkToModels(scenarios_[i].steps[manager], models_[i].steps[manager]);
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

std::unique_ptr<PlayedCase> playedRightly(const TestCase& testCase, const PreparedRules& rules,
                                          const Abilities& abilities) {
  std::vector<Scenario> scenarios = scenariosFor(testCase, rules);
  std::vector<Trace> traces = makeReference(rules)->playAll(scenarios, 0);
  return std::make_unique<PlayedCase>(testCase, scenarios, traces, rules, abilities);
}

}  // namespace hangjury::evil
