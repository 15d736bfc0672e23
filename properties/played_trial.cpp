#include "properties/played_trial.h"

namespace hangjury {

PlayedTrial::PlayedTrial(Trial trial, std::span<Scenario> scenarios, std::span<Trace> traces,
                         Contract contract, const Abilities& abilities)
    : trial_(std::move(trial)), contract_(std::move(contract)), scenarios_(traces.size()) {
  for (size_t i = 0; i < traces.size(); ++i) {
    PlayedScenario& played = scenarios_[i];
    played.scenario = std::move(scenarios[i]);
    played.trace = std::move(traces[i]);
    const bool last = i + 1 == scenarios.size();
    played.purpose = last ? trial_.purpose : Purpose::Steps;
    for (uint8_t manager = 0; manager < played.scenario.managers.size(); ++manager) {
      std::vector<Moment>& moments = played.moments.emplace_back(
          readMoments(played.scenario, manager, played.trace, contract_));
      for (size_t turn = 0; turn < moments.size(); ++turn) {
        moments[turn].variant = trial_.variant;
        moments[turn].sharesLetters = abilities.sharesLetters;
        if (played.purpose < Purpose::CallOrder) continue;
        const std::vector<Moment>& plain = scenarios_[manager].moments[0];
        const size_t twin = played.purpose == Purpose::Refusals ? (turn + 1) / 2 : turn;
        if (twin < plain.size()) moments[turn].twin = &plain[twin];
      }
    }
  }
}

std::optional<Sighting> PlayedTrial::find(const Check& check, std::string_view symptom) const {
  std::optional<Sighting> found;
  judge(check, [&](const PlayedScenario& played, const Moment& moment, const Verdict& verdict) {
    if (!found && verdict.breach && verdict.breach->symptom == symptom) {
      found = Sighting{&played, &moment, *verdict.breach};
    }
  });
  return found;
}

Trial PlayedTrial::trialOf(const PlayedScenario& played) const {
  if (played.purpose != Purpose::Steps) return trial_;
  return {&played == scenarios_.data() ? trial_.game : *trial_.other};
}

}  // namespace hangjury
