#include "properties/table.h"

namespace hangjury {
namespace {

/// Scenarios sent at once: enough to hide the cost of a round trip.
constexpr size_t kBatch = 128;

/// Only a large game has to finish in time. Any other is just cut short when time runs out.
bool isCutShort(const Scenario& scenario, const Trace& trace) {
  return !trace.empty() && trace.back().outOfBudget && !isLarge(scenario.managers[0]);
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
    std::vector<Trace> traces = implementation_.playAll(scenarios, untilClock);
    if (isCutShort(scenarios[traces.size() - 1], traces.back())) traces.pop_back();
    for (Entry& entry : entries) {
      // It is played again in the next batch, if the deadline has moved.
      if (entry.first + entry.count > traces.size() &&
          (entry.first >= traces.size() || abnormalCall(traces.back()) == nullptr)) {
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
    traces.push_back(std::move(implementation_.playAll({&scenario, 1}, untilClock).front()));
    if (isCutShort(scenario, traces.back())) traces.back().pop_back();
    if (abnormalCall(traces.back()) != nullptr || implementation_.clock() >= untilClock) break;
  }
  return std::make_shared<const PlayedTrial>(trial, scenarios, traces, contract_,
                                             implementation_.abilities());
}

}  // namespace hangjury
