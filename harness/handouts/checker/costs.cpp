#include "harness/handouts/checker/costs.h"

#include <algorithm>
#include <set>

#include "harness/scorecard/scoring.h"
#include "harness/scorecard/student_view.h"
#include "properties/evil/checks/check.h"

namespace hangjury::checker {
namespace {

/// The checks on whole games that fail along with `id`.
std::set<std::string> wholeGameChecksLost(const std::string& id, Harm harm) {
  constexpr std::string_view kFinishing = "game-finishes";
  std::set<std::string> lost;
  for (const engine::Link& link : evil::wholeGameLinks()) {
    const Harm needed = link.check == kFinishing ? Harm::StopsGame : Harm::SpoilsGame;
    if (link.cause == id && link.how == id && harm >= needed) lost.emplace(link.check);
  }
  for (const engine::Link& link : evil::wholeGameLinks()) {
    if (link.how == engine::kAlways && lost.contains(std::string(link.cause)))
      lost.emplace(link.check);
  }
  return lost;
}

}  // namespace

double costOfFailing(const std::string& id, Harm harm, const GradingSetup& setup,
                     const Language& language) {
  const std::set<std::string> lost = wholeGameChecksLost(id, harm);
  Scorecard card;
  for (const CheckInfo& check : setup.checks) {
    const Status status = check.id == id || lost.contains(check.id) ? Status::Fail : Status::Pass;
    card.checks.push_back(
        {findingFor(check, setup.applies(check, language) ? status : Status::Skipped)});
  }
  applyRubric(card, setup.rubric);
  card = withoutHiddenChecks(card);
  return card.maxScore - card.score;
}

}  // namespace hangjury::checker
