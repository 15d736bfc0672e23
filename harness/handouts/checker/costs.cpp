#include "harness/handouts/checker/costs.h"

#include <algorithm>
#include <set>

#include "harness/scorecard/scoring.h"
#include "harness/scorecard/student_view.h"
#include "properties/evil/checks/check.h"

namespace hangjury::checker {
namespace {

/// The checks on whole games that fail along with `id`.
std::set<std::string> wholeGameChecksLost(const std::string& id, Harm harm, const Rules& rules) {
  std::set<std::string> lost;
  for (const evil::EvilCheck& check : evil::behaviorChecks(evil::PreparedRules(rules))) {
    const Harm needed = check.id == "game-finishes" ? Harm::StopsGame : Harm::SpoilsGame;
    const auto applies = [&](const engine::Link& link) {
      return link.how == engine::kAlways ? lost.contains(std::string(link.cause))
                                         : link.cause == id && link.how == id && harm >= needed;
    };
    if (check.tolerated > 0 && std::ranges::any_of(check.links, applies)) lost.insert(check.id);
  }
  return lost;
}

}  // namespace

double costOfFailing(const std::string& id, Harm harm, const GradingSetup& setup,
                     const Language& language) {
  const std::set<std::string> lost = wholeGameChecksLost(id, harm, setup.rubric.rules());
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
