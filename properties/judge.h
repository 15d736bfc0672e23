#pragma once

#include <functional>
#include <string>
#include <vector>

#include "properties/budgets.h"
#include "properties/catalog.h"
#include "properties/explanation.h"
#include "properties/games/plan.h"

namespace hangjury {

struct JudgeOptions {
  Contract contract;
  Budgets budgets;
  Voice voice;
  /// Unwanted checks still get a status, but no counterexample, and may see fewer games.
  std::function<bool(const std::string& id)> wants = [](const std::string&) { return true; };
};

struct Judgement {
  std::vector<Finding> findings;  ///< One for each behavior check.
  size_t games = 0;
  size_t gamesCutShort = 0;
  double overtime = 0;  ///< The seconds beyond the budgets that slow code was allowed.
  bool begun = true;    ///< False when no guess ever changes anything.
  std::vector<std::string> notes;
};

/// What the checks of work that is not begun are blocked with.
std::string notBegunMessage(const Dialect& dialect);

/// Judges the behavior of an implementation of Evil Hangman.
Judgement judgeBehavior(Implementation& implementation, const Plan& plan,
                        const JudgeOptions& options = {});

/// The behavior checks and their diagnoses.
Catalog behaviorCatalog();

}  // namespace hangjury
