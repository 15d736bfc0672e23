#include "properties/evil/judge.h"

#include "properties/engine/judge.h"
#include "properties/evil/evil_runner.h"

namespace hangjury::evil {
namespace {

Budgets budgetsFor(Budgets budgets, const Plan& plan) {
  if (plan.thorough) budgets.smallGames *= 25;
  return budgets;
}

}  // namespace

double secondsToJudge(const Budgets& budgets, const Plan& plan) {
  return engine::secondsForGames(budgetsFor(budgets, plan)) + budgets.shrinking;
}

EvilJudgement judgeBehavior(Implementation& implementation, const Plan& plan,
                            const EvilOptions& options) {
  EvilRunner runner(implementation, plan, options);
  EvilJudgement judgement{engine::judge(runner, budgetsFor(options.budgets, plan), options.wants)};
  judgement.failingCases = runner.failingCases();
  judgement.unlikeSolution = runner.unlikeSolution();
  if (!runner.threadNote().empty()) judgement.notes.push_back(runner.threadNote());
  return judgement;
}

Catalog behaviorCatalog(const Rules& rules) {
  return engine::catalogOf(behaviorChecks(PreparedRules(rules)));
}

std::vector<std::string> checksThatDoNotApply(const Rules& rules, const Abilities& abilities) {
  std::vector<std::string> ids;
  for (const EvilCheck& check : behaviorChecks(PreparedRules(rules))) {
    if (!appliesTo(check, abilities)) ids.push_back(check.id);
  }
  return ids;
}

std::vector<std::string> checksThatNeedSolution(const Rules& rules) {
  std::vector<std::string> ids;
  for (const EvilCheck& check : behaviorChecks(PreparedRules(rules))) {
    if (check.use.applies && check.use.needsSolution) ids.push_back(check.id);
  }
  return ids;
}

}  // namespace hangjury::evil
