#include "properties/judge.h"

#include <fmt/format.h>

#include "properties/attribution.h"
#include "properties/checks/checks.h"
#include "properties/examination.h"
#include "properties/shrink.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Counted in games, not seconds, so that every run ends on the same counterexample.
constexpr size_t kShrinkBudget = 5000;
constexpr size_t kShrinkCrashes = 4;

/// Code too slow for the later games gets this many times as long.
constexpr double kSlowShrinking = 4;

/// Beyond the budget for shrinking, so that what it achieved is not lost.
constexpr double kSecondsToConfirm = 0.5;

/// The smallest trial that shows a symptom from a fresh state.
SharedPlay smallestExample(Examination& examination, const Check& check, const Symptom& symptom,
                           double untilClock) {
  const Sighting seen = *symptom.simplest->find(check, symptom.name);
  if (seen.breach.at->result == Result::Hung) return symptom.simplest;
  Table& table = examination.table;
  const Trial start = symptom.simplest->trialOf(*seen.played);
  if (isLarge(start.game.setup)) return symptom.confirmed;
  size_t crashes = 0;
  const Trial smallest = shrink(start, kShrinkBudget, [&](const Trial& trial) {
    if (crashes >= kShrinkCrashes || table.implementation().clock() > untilClock) return false;
    const SharedPlay played = table.replay(trial, false, untilClock);
    if (const Outcome* call = abnormalCall(played->scenarios().back().trace)) {
      crashes += call->result == Result::Hung ? kShrinkCrashes : 1;
    }
    return played->find(check, symptom.name).has_value();
  });
  const SharedPlay confirmed =
      examination.confirm(check, symptom.name, smallest, untilClock + kSecondsToConfirm);
  return confirmed ? confirmed : symptom.confirmed;
}

void explainFailure(Finding& finding, const Evidence& evidence, Examination& examination,
                    const Voice& voice, double untilClock) {
  const Check& check = *evidence.check;
  const Symptom& main = evidence.mainSymptom();
  const SharedPlay example = smallestExample(examination, check, main, untilClock);
  explainSighting(finding, check, *example->find(check, main.name), voice,
                  examination.table.implementation(), untilClock);
  if (const Diagnosis* diagnosis = evidence.diagnosis()) {
    finding.diagnosis = diagnosis->id;
    finding.mistake = diagnosis->mistake;
    finding.hint = diagnosis->hint;
    return;
  }
  for (const Symptom& other : evidence.symptoms) {
    if (&other == &main) continue;
    finding.message += "\nIt fails in another way too. " +
                       describeSighting(*other.simplest->find(check, other.name), voice.dialect);
  }
}

Extent extentFor(const JudgeOptions& options) {
  if (options.wants("large-dictionary")) return Extent::All;
  return std::ranges::any_of(behaviorChecks(), options.wants, &Check::id) ? Extent::SmallGames
                                                                          : Extent::Core;
}

/// A failure that went away once games were kept apart needed an earlier game.
void blameSharedState(std::vector<Finding>& findings, const Check& suspect) {
  Finding& independent = *std::ranges::find(findings, "games-independent", &Finding::id);
  if (independent.status == Status::Fail ||
      std::ranges::find(findings, suspect.id, &Finding::id)->status == Status::Fail) {
    return;
  }
  independent.status = Status::Fail;
  independent.causedBy.clear();
  independent.message = fmt::format(
      "After many other games, one broke a rule that it keeps when played alone (\"{}\"). "
      "Something outlives its manager, and may pile up until memory runs out: look for static fields.",
      suspect.title);
}

std::vector<std::string> notesOn(const Examination& examination, const Dialect& dialect) {
  std::vector<std::string> notes;
  if (examination.table.leaveOut().exhausted()) {
    notes.emplace_back("Judging stopped early, after repeated hangs or crashes.");
  }
  if (!examination.leftThreads) return notes;
  for (const PlayedScenario& played : examination.leftThreads->scenarios()) {
    const auto outcome = std::ranges::find_if(played.trace, &Outcome::leftThreads);
    if (outcome == played.trace.end()) continue;
    const Call& call = played.scenario.calls[played.indexOf(&*outcome)];
    notes.push_back(dialect.call(call, played.scenario.managers[call.manager]) +
                    " left a thread running after it returned. The assignment needs no threads.");
    break;
  }
  return notes;
}

}  // namespace

std::string notBegunMessage(const Dialect& dialect) {
  return "The work is not begun: " + dialect.fill("record", {{"letter", "a"}}) +
         " and every other guess change nothing.";
}

Judgement judgeBehavior(Implementation& implementation, const Plan& plan,
                        const JudgeOptions& options) {
  const double end = implementation.clock() + secondsForGames(options.budgets, plan);
  std::optional<Examination> examination(std::in_place, implementation, options.contract,
                                         options.budgets, false);
  examination->run(plan, extentFor(options), end);
  const Check* suspect = examination->suspect;
  if (suspect != nullptr) {
    const double overtime = examination->overtime;
    examination.emplace(implementation, options.contract, options.budgets, true);
    examination->run(plan, extentFor(options),
                     std::max(end, implementation.clock() + 2 * options.budgets.call));
    examination->overtime += overtime;
  }

  Judgement judgement{.findings = attribute(examination->evidence),
                      .games = examination->games,
                      .gamesCutShort = examination->gamesCutShort,
                      .overtime = examination->overtime,
                      .begun = examination->progress.begun(),
                      .notes = notesOn(*examination, options.voice.dialect)};
  const Abilities abilities = implementation.abilities();
  const double shrinkEnd =
      implementation.clock() +
      options.budgets.shrinking * (judgement.gamesCutShort > 0 ? kSlowShrinking : 1);
  for (size_t i = 0; i < judgement.findings.size(); ++i) {
    Finding& finding = judgement.findings[i];
    const Evidence& evidence = examination->evidence[i];
    if (evidence.check->ability != nullptr && !(abilities.*evidence.check->ability)) {
      finding.status = Status::Skipped;
      finding.message = "This does not apply to this language, or cannot be observed in it.";
      finding.causedBy.clear();
    } else if (finding.status == Status::Fail) {
      if (options.wants(finding.id)) {
        explainFailure(finding, evidence, *examination, options.voice, shrinkEnd);
      }
    } else if (!judgement.begun) {
      finding.status = Status::Blocked;
      finding.message = notBegunMessage(options.voice.dialect);
    }
  }
  if (judgement.gamesCutShort > 0)
    judgement.overtime += (kSlowShrinking - 1) * options.budgets.shrinking;
  if (suspect != nullptr) blameSharedState(judgement.findings, *suspect);
  return judgement;
}

Catalog behaviorCatalog() {
  Catalog catalog;
  for (const Check& check : behaviorChecks()) {
    catalog.checks.push_back({check.id, "behavior", check.title, check.explanation});
    for (const Diagnosis& diagnosis : check.diagnoses) {
      catalog.diagnoses.push_back({diagnosis.id, check.id, diagnosis.mistake, diagnosis.hint});
    }
  }
  return catalog;
}

}  // namespace hangjury
