#include "properties/table.h"

namespace hangjury {
namespace {

/// Scenarios sent at once: enough to hide the cost of a round trip.
constexpr size_t kBatch = 128;

/// Only a large game has to finish in time. Any other is just cut short when time runs out.
std::vector<Trace> playUntil(Implementation& implementation, std::span<const Scenario> scenarios,
                             double untilClock) {
  std::vector<Trace> traces = implementation.playAll(scenarios, untilClock);
  Trace& last = traces.back();
  if (!last.empty() && last.back().outOfBudget &&
      !isLarge(scenarios[traces.size() - 1].managers[0])) {
    last.pop_back();
  }
  return traces;
}

}  // namespace

void Table::addScenarios(const Trial& trial, bool fresh, std::vector<Scenario>& scenarios) const {
  for (Scenario& scenario : scenariosFor(trial)) {
    leaveOut_.adjust(scenario);
    scenario.fresh = fresh || isolated_;
    scenario.secondsPerCall = isLarge(trial.game.setup) ? budgets_.largeGames : budgets_.call;
    scenarios.push_back(std::move(scenario));
  }
}

bool Table::playAll(std::span<const Trial> trials, const Deadline& deadline,
                    const std::function<bool(const SharedPlay&)>& onPlayed) {
  struct Entry {
    Trial trial;
    size_t position;  ///< Among `trials`.
    size_t first;     ///< Among the batch's scenarios.
    size_t count;
  };
  const Abilities abilities = implementation_.abilities();
  for (size_t next = 0; next < trials.size();) {
    const double untilClock = deadline();
    if (leaveOut_.exhausted() || implementation_.clock() >= untilClock) return false;
    std::vector<Entry> entries;
    std::vector<Scenario> scenarios;
    while (next < trials.size() && scenarios.size() < kBatch) {
      std::optional<Trial> trial = leaveOut_.adjust(trials[next++]);
      if (!trial) continue;
      const size_t first = scenarios.size();
      addScenarios(*trial, false, scenarios);
      entries.push_back({*trial, next - 1, first, scenarios.size() - first});
      if (isLarge(trial->game.setup)) break;
    }
    if (entries.empty()) break;
    std::vector<Trace> traces = playUntil(implementation_, scenarios, untilClock);
    for (Entry& entry : entries) {
      if (entry.first >= traces.size()) {
        next = entry.position;
        break;
      }
      const auto played = std::make_shared<const PlayedTrial>(
          std::move(entry.trial), std::span(scenarios).subspan(entry.first, entry.count),
          std::span(traces).subspan(entry.first,
                                    std::min(entry.count, traces.size() - entry.first)),
          contract_, abilities);
      leaveOut_.notice(*played);
      if (!onPlayed(played)) return false;
    }
  }
  return true;
}

SharedPlay Table::replay(const Trial& trial, bool fresh, double untilClock) {
  std::vector<Scenario> scenarios;
  addScenarios(trial, fresh, scenarios);
  std::vector<Trace> traces;
  for (const Scenario& scenario : scenarios) {
    traces.push_back(std::move(playUntil(implementation_, {&scenario, 1}, untilClock).front()));
    if (abnormalCall(traces.back()) != nullptr || implementation_.clock() >= untilClock) break;
  }
  return std::make_shared<const PlayedTrial>(trial, scenarios, traces, contract_,
                                             implementation_.abilities());
}

}  // namespace hangjury
