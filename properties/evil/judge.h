// Evil Hangman, as the engine's first user.
//
// A `Plan` (games/) holds the test cases: a fixed core, then hundreds of small games, then a few
// large ones. A `TestCase` (test_case.h) becomes scenarios in the course's own members, and the
// traces that come back are read as steps (step.h). Each check (checks/) gives a verdict on one
// step. Some cases are comparisons: the game is played plainly and then in another way, such as
// beside a second manager, and the submission must agree with itself.
#pragma once

#include <map>

#include "properties/engine/budgets.h"
#include "properties/engine/catalog.h"
#include "properties/engine/judgement.h"
#include "properties/evil/explanation.h"
#include "properties/evil/games/plan.h"

namespace hangjury::evil {

struct EvilOptions {
  Rules rules;
  Budgets budgets;
  StudentCode code;
  /// Unwanted checks still get a status, but no counterexample, and may see fewer games.
  WantsCheck wants = wantsEveryCheck;
  /// Whether work counts as begun once any member works, and not only once a guess does.
  bool creditsParts = true;
  /// Whether the source has more branches and loops than a starter's.
  bool hasLogic = false;
};

/// The seconds that judging may take, unless the code is slow.
double secondsToJudge(const Budgets& budgets, const Plan& plan);

struct EvilJudgement : Judgement {
  /// By check: the smallest case that fails it, which its counterexample shows.
  std::map<std::string, TestCase> failingCases;
  /// The first step that went otherwise than the course's solution's, in a sentence; or empty.
  std::string unlikeSolution;
};

/// Judges the behavior of an implementation. The plan must have been made for the same rules.
EvilJudgement judgeBehavior(Implementation& implementation, const Plan& plan,
                            const EvilOptions& options = {});

/// The behavior checks and their diagnoses, in the words of the course's rules.
Catalog behaviorCatalog(const Rules& rules = {});

/// Those of the catalog's checks that make no sense for the course, or that cannot be observed with
/// these abilities.
std::vector<std::string> checksThatDoNotApply(const Rules& rules, const Abilities& abilities = {});

/// Those that can judge nothing without the course's solution.
std::vector<std::string> checksThatNeedSolution(const Rules& rules);

}  // namespace hangjury::evil
