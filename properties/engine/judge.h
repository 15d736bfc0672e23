// The judging engine. It knows no game and no check.
//
// A game gives it a `Runner` (runner.h): cases, a way to play one, the steps of a played case,
// smaller versions of a case, and checks. The engine does the rest, in this order:
//
//  1. It plays the cases within the budgets, and has each check judge each step (test_run.h).
//     A new failure is confirmed from a fresh state. If it shows only after other cases, they share
//     state, and everything is played again with each case kept apart. Nothing is charged that a
//     single case cannot show.
//  2. It keeps the evidence on each check, and rules out the diagnoses that mispredict a step
//     (evidence.h).
//  3. Where one bug trips two checks, it charges the bug to one (attribution.h).
//  4. It shrinks each failure to the smallest case (shrink.h), and has the game put that in words.
//
// For example, code that keeps the last of tied families breaks one rule in 800 steps. One
// diagnosis predicts them all, and the simplest of them shrinks to the words [a, b] and the guess
// a.
#pragma once

#include "properties/engine/judgement.h"
#include "properties/engine/shrink.h"

namespace hangjury::engine {

template <typename Types>
void explainFailure(Finding& finding, const Evidence<Types>& evidence, Runner<Types>& runner,
                    TestRun<Types>& run, double untilClock) {
  const Symptom<Types>& main = evidence.mainSymptom();
  runner.explain(finding, evidence.check(),
                 smallestFailure(evidence.check(), main, runner, run, untilClock), untilClock);
  finding.facts.symptom = main.name;
  if (const auto* diagnosis = evidence.diagnosis()) {
    finding.diagnosis = diagnosis->id;
    finding.mistake = diagnosis->mistake;
    finding.hint = diagnosis->hint;
    return;
  }
  for (const Symptom<Types>& other : evidence.symptoms) {
    if (&other == &main) continue;
    const std::string sentence = runner.describeBeside(other.simplest, main.simplest);
    if (!sentence.empty()) finding.message += "\nIt fails in another way too. " + sentence;
  }
}

/// The status and causes of each check. The evidence loses the symptoms that others own.
template <typename Types>
std::vector<Finding> attributeEvidence(std::vector<Evidence<Types>>& evidence) {
  std::vector<Tally> tallies;
  tallies.reserve(evidence.size());
  for (const Evidence<Types>& one : evidence) tallies.push_back(one.tally());
  std::vector<Finding> findings = attribute(tallies);
  for (size_t i = 0; i < evidence.size(); ++i) {
    if (tallies[i].diagnosis.empty() && !findings[i].causedBy.empty())
      evidence[i].forgetDiagnoses();
    std::erase_if(evidence[i].symptoms, [&](const Symptom<Types>& symptom) {
      return std::ranges::count(tallies[i].symptoms, symptom.name) == 0;
    });
  }
  return findings;
}

/// Judges the submission behind `runner`. A check that is not wanted still gets a status, but no
/// counterexample.
template <typename Types>
Judgement judge(Runner<Types>& runner, const Budgets& budgets, const WantsCheck& wants) {
  // Code too slow for the later games gets this many times as long for shrinking.
  constexpr double kSlowShrinking = 4;

  const double end = runner.clock() + secondsForGames(budgets);
  std::optional<TestRun<Types>> run(std::in_place, runner, budgets, std::nullopt, end);
  std::string notBegun = runner.playPlan(*run);
  double overtime = run->overtime;
  const std::string suspectCheck = run->suspectCheck;
  if (const auto suspect = run->suspect) {
    run.emplace(runner, budgets, suspect, std::max(end, runner.clock() + 2 * budgets.call));
    notBegun = runner.playPlan(*run);
    overtime += run->overtime;
  }

  const double shrinking = budgets.shrinking * (run->gamesCutShort > 0 ? kSlowShrinking : 1);
  const double shrinkEnd = runner.clock() + shrinking;
  Judgement judgement{.findings = attributeEvidence(run->evidence),
                      .games = run->games,
                      .gamesCutShort = run->gamesCutShort,
                      .overtime = overtime + shrinking - budgets.shrinking,
                      .notBegun = notBegun};
  if (run->restarts.exhausted()) {
    judgement.notes.emplace_back("Judging stopped early, after repeated hangs or crashes.");
  }
  for (size_t i = 0; i < judgement.findings.size(); ++i) {
    Finding& finding = judgement.findings[i];
    const Evidence<Types>& evidence = run->evidence[i];
    if (const std::string& why = evidence.check().whySkipped; !why.empty()) {
      finding = findingFor(evidence.check().info(), Status::Skipped, why);
    } else if (finding.status == Status::Fail) {
      if (wants(finding.id)) explainFailure(finding, evidence, runner, *run, shrinkEnd);
    } else if (!judgement.notBegun.empty()) {
      finding.status = Status::Blocked;
      finding.message = judgement.notBegun;
    }
  }
  for (Finding& finding : judgement.findings) {
    std::erase_if(finding.causedBy,
                  [&](const std::string& id) { return !run->evidenceFor(id).failed(); });
  }
  judgement.failedOnlyAfterOthers = !suspectCheck.empty() &&
                                    !run->evidenceFor(suspectCheck).failed() &&
                                    !run->evidenceFor(runner.facts().sharedStateCheck).failed();
  return judgement;
}

}  // namespace hangjury::engine
