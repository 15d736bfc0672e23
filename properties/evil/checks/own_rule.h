// This term's own rule. The standard rules hold wherever the course's solution keeps them. A step
// at which it breaks a check that the rule replaces is a departure. There the replaced checks say
// nothing, and `own-rule` compares the submission with the solution.
//
// For example, let a missed vowel cost two guesses. The solution departs from `guesses-left` at
// each such miss, so there the guesses left must be the solution's. The other guesses are judged as
// ever, and so is the choice of family at this one.
#pragma once

#include "properties/evil/checks/check.h"

namespace hangjury::evil {

/// The diagnosis of `own-rule` for work that does just what the standard rules say.
constexpr auto kStandardRuleKept = "standard-rule-kept";

/// The replaced checks, as the standard rules have them.
class ReplacedChecks {
 public:
  explicit ReplacedChecks(const Rules& rules) : ReplacedChecks(rules, rules.ownRule.replaces) {}
  ReplacedChecks(const Rules& rules, const std::vector<std::string>& ids);

  /// For a step of the solution, these are its departures.
  std::vector<Breach> breachesAt(const Step& step) const;

 private:
  std::vector<decltype(EvilCheck::judge)> judges_;
};

/// Makes the replaced checks judge only where the solution keeps them.
void yieldToOwnRule(std::vector<EvilCheck>& checks, const PreparedRules& rules);

}  // namespace hangjury::evil
