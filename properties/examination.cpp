#include "properties/examination.h"

#include "properties/checks/checks.h"

namespace hangjury {
namespace {

/// A failure left to chance, like a random tie-break, all but surely shows again in this many.
constexpr int kConfirmations = 24;

constexpr size_t kGamesWithQuickReset = 1000;
constexpr size_t kGamesWithSlowReset = 200;

}  // namespace

Examination::Examination(Implementation& implementation, const Contract& contract,
                         const Budgets& budgets, bool isolated)
    : table(implementation, contract, budgets, isolated), budgets_(budgets) {
  for (const Check& check : behaviorChecks()) evidence.emplace_back(check);
}

void Examination::run(const Plan& plan, Extent extent, double startClock) {
  Implementation& implementation = table.implementation();
  const double smallEnd = startClock + budgets_.smallGames * (plan.thorough ? 25 : 1);
  // Hangs have a budget of their own. The opening may borrow it, so that slow code gets verdicts.
  const auto afterHangs = [&](int hangs) { return smallEnd + hangs * budgets_.call; };
  if (!playSmall(plan.opening, afterHangs(6)) && !outOfTime) return;
  if (extent == Extent::Opening) return;

  std::span<const Trial> small = plan.small;
  if (table.isolated()) {
    small = small.first(implementation.abilities().quickReset ? kGamesWithQuickReset
                                                              : kGamesWithSlowReset);
  }
  if (!playSmall(small, afterHangs(table.leaveOut().hangs())) && !outOfTime) return;

  const auto large = std::ranges::find(evidence, "large-dictionary",
                                       [](const Evidence& one) { return one.check->id; });
  if (extent == Extent::All && large->symptoms.empty()) {
    table.playAll(
        plan.large, implementation.clock() + budgets_.largeGames,
        [&](const SharedPlay& played) { return take(played) && large->symptoms.empty(); });
  }
}

bool Examination::playSmall(std::span<const Trial> trials, double untilClock) {
  const bool finished =
      table.playAll(trials, untilClock, [&](const SharedPlay& played) { return take(played); });
  outOfTime = !finished && suspect == nullptr && !table.leaveOut().exhausted();
  return finished;
}

bool Examination::take(const SharedPlay& played) {
  for (const PlayedScenario& scenario : played->scenarios()) {
    ++games;
    watch(scenario);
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
      symptom.confirmed =
          proven ? played : confirm(*one.check, symptom.name, played->trialOf(*sighting.played));
      if (!table.isolated() && (!symptom.confirmed || one.check->id == "games-independent")) {
        suspect = one.check;
        return false;
      }
    }
  }
  return true;
}

void Examination::watch(const PlayedScenario& played) {
  if (changed_ || played.purpose != Purpose::Steps) return;
  changed_ = std::ranges::any_of(played.moments[0], [](const Moment& moment) {
    return !moment.isStart() && firstDisagreement(moment.state, moment.previous->state);
  });
}

SharedPlay Examination::confirm(const Check& check, const std::string& symptom,
                                const Trial& trial) {
  const double end = table.implementation().clock() + budgets_.call;
  for (int attempt = 0; attempt < kConfirmations; ++attempt) {
    SharedPlay played = table.replay(trial, true);
    if (played->find(check, symptom)) return played;
    if (table.implementation().clock() > end) break;
  }
  return nullptr;
}

}  // namespace hangjury
