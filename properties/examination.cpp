#include "properties/examination.h"

#include "properties/checks/checks.h"

namespace hangjury {
namespace {

/// A failure left to chance, like a random tie-break, all but surely shows again in this many.
constexpr int kConfirmations = 24;

constexpr size_t kGamesWithQuickReset = 1000;
constexpr size_t kGamesWithSlowReset = 200;

constexpr int kHangsBudgeted = 6;

/// Each turn of the core that is finished earns this share of a call's limit. So slow code gets to
/// the end, and code that never could is stopped early.
constexpr double kCallShareEarned = 0.2;

size_t gamesIn(std::span<const Trial> trials) {
  size_t games = 0;
  for (const Trial& trial : trials) games += scenariosFor(trial).size();
  return games;
}

double smallBudget(const Budgets& budgets, const Plan& plan) {
  return budgets.smallGames * (plan.thorough ? 25 : 1);
}

}  // namespace

double secondsForGames(const Budgets& budgets, const Plan& plan) {
  return smallBudget(budgets, plan) + kHangsBudgeted * budgets.call + budgets.largeGames;
}

Examination::Examination(Implementation& implementation, const Contract& contract,
                         const Budgets& budgets, bool isolated)
    : table(implementation, contract, budgets, isolated), budgets_(budgets) {
  for (const Check& check : behaviorChecks()) evidence.emplace_back(check);
}

void Examination::run(const Plan& plan, Extent extent, double endClock) {
  Implementation& implementation = table.implementation();
  const double smallEnd = implementation.clock() + smallBudget(budgets_, plan);
  const auto afterHangs = [&](int hangs) { return smallEnd + hangs * budgets_.call; };
  const auto usualEnd = [&] { return std::min(afterHangs(table.leaveOut().hangs()), endClock); };
  const bool finishedCore = playSmall(plan.core, [&] {
    return afterHangs(kHangsBudgeted) + kCallShareEarned * budgets_.call * turns_;
  });
  overtime = std::max(0.0, implementation.clock() - usualEnd());
  if (!finishedCore) gamesCutShort = std::max(gamesIn(plan.core), games) - games;

  std::span<const Trial> later = plan.later;
  if (table.isolated()) {
    later = later.first(std::min(later.size(), implementation.abilities().quickReset
                                                   ? kGamesWithQuickReset
                                                   : kGamesWithSlowReset));
  }
  if (extent != Extent::Core) playLater(later, usualEnd);
  endClock += overtime;

  const auto large = std::ranges::find(evidence, "large-dictionary",
                                       [](const Evidence& one) { return one.check->id; });
  if (extent != Extent::All || suspect != nullptr || !large->symptoms.empty()) return;
  const double largeEnd = std::min(implementation.clock() + budgets_.largeGames, endClock);
  table.playAll(
      plan.large, [&] { return largeEnd; },
      [&](const SharedPlay& played) { return take(played, largeEnd) && large->symptoms.empty(); });
}

bool Examination::playSmall(std::span<const Trial> trials, const Table::Deadline& deadline) {
  const auto onPlayed = [&](const SharedPlay& played) { return take(played, deadline()); };
  return suspect != nullptr || table.playAll(trials, deadline, onPlayed) || suspect != nullptr ||
         table.leaveOut().exhausted();
}

void Examination::playLater(std::span<const Trial> trials, const Table::Deadline& deadline) {
  const std::vector<Evidence> afterCore = evidence;
  const size_t coreGames = games;
  if (playSmall(trials, deadline)) return;
  // How far they got depends on the host, so only a newly failed check keeps what they showed.
  gamesCutShort += gamesIn(trials);
  games = coreGames;
  for (size_t i = 0; i < evidence.size(); ++i) {
    if (evidence[i].symptoms.empty() || !afterCore[i].symptoms.empty()) evidence[i] = afterCore[i];
  }
}

bool Examination::take(const SharedPlay& played, double untilClock) {
  for (const PlayedScenario& scenario : played->scenarios()) {
    ++games;
    turns_ += static_cast<double>(scenario.moments[0].size());
    progress.watch(scenario);
    if (!leftThreads && std::ranges::any_of(scenario.trace, &Outcome::leftThreads)) {
      leftThreads = played;
    }
  }
  const Abilities abilities = table.implementation().abilities();
  for (Evidence& one : evidence) {
    if (one.check->ability != nullptr && !(abilities.*one.check->ability)) continue;
    one.add(played);
    for (Symptom& symptom : one.symptoms) {
      if (symptom.confirmed) continue;
      const Sighting sighting = *played->find(*one.check, symptom.name);
      // A hang has already been seen twice, the second time in a new process.
      const bool proven = table.isolated() || sighting.breach.at->result == Result::Hung;
      if (!proven) {
        symptom.confirmed =
            confirm(*one.check, symptom.name, played->trialOf(*sighting.played), untilClock);
      }
      if (proven || (!symptom.confirmed && table.implementation().clock() >= untilClock))
        symptom.confirmed = played;
      if (!table.isolated() && (!symptom.confirmed || one.check->id == "games-independent")) {
        suspect = one.check;
        return false;
      }
    }
  }
  return true;
}

SharedPlay Examination::confirm(const Check& check, const std::string& symptom, const Trial& trial,
                                double untilClock) {
  const double end = std::min(table.implementation().clock() + budgets_.call, untilClock);
  for (int attempt = 0; attempt < kConfirmations && table.implementation().clock() < end;
       ++attempt) {
    SharedPlay played = table.replay(trial, true, untilClock);
    if (played->find(check, symptom)) return played;
  }
  return nullptr;
}

}  // namespace hangjury
