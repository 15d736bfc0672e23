#include "properties/evil/solution_survey.h"

#include <fmt/format.h>

#include <algorithm>

#include "properties/evil/checks/own_rule.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

std::string describeDeparture(const std::string& check, const Plan& plan,
                              const EvilOptions& options) {
  if (!plan.smallestDepartures.contains(check))
    return fmt::format("It was never seen to depart from {}, which may not need replacing.", check);
  const PreparedRules rules(options.rules);
  const ReplacedChecks replaced(rules, {check});
  const auto played = playedRightly(plan.smallestDepartures.at(check), rules);
  for (const Step& step : played->scenarios().front().steps.front()) {
    const std::vector<Breach> breaches = replaced.breachesAt(step);
    if (breaches.empty()) continue;
    const Dialect& dialect = options.code.dialect;
    return fmt::format("It departs from {} in this game. {} The standard rules want {}.", check,
                       describeBreach(step, {breaches[0].at, returnsNormally()}, dialect),
                       dialect.value(breaches[0].expected));
  }
  throw std::logic_error("the solution no longer departs where it did");
}

std::vector<std::string> membersNotCompared(const Plan& plan, const Api& api) {
  std::vector<std::string> names;
  for (int i = 0; i < std::ssize(api.members); ++i) {
    const auto callsIt = [&](const TestCase& one) {
      return one.purpose == Purpose::Also && one.variant == i;
    };
    if (api.members[i].role.empty() && std::ranges::none_of(plan.core, callsIt))
      names.push_back("`" + api.members[i].name + "`");
  }
  return names;
}

}  // namespace

Judgement surveySolution(Implementation& again, const Plan& plan, const EvilOptions& options) {
  const EvilJudgement judgement = judgeBehavior(again, plan, options);
  if (!judgement.unlikeSolution.empty()) {
    throw InputError(
        "the solution gave different answers to the same game, so it cannot be the "
        "rule. Does it use chance, the time or a static field?\n" +
        judgement.unlikeSolution);
  }
  Judgement survey{.findings = judgement.findings};
  if (options.rules.ownRule.isSet()) {
    const Finding& own = *std::ranges::find(judgement.findings, kOwnRuleCheck, &Finding::id);
    if (plan.smallestDepartures.empty() || own.cases == 0) {
      throw InputError(
          "the solution never departs from the standard rules, in 20,000 games, so "
          "[own_rule] could not be judged. Does the solution have this term's rule?");
    }
    survey.notes.push_back(fmt::format(
        "This is the course's solution. In {} games it departs from the standard rules at {} steps. "
        "Whatever it does there is the rule, so see that it is what you meant.",
        judgement.games, own.cases));
    for (const std::string& check : options.rules.ownRule.replaces)
      survey.notes.push_back(describeDeparture(check, plan, options));
  }
  if (const auto names = membersNotCompared(plan, options.rules.api); !names.empty()) {
    survey.notes.push_back(fmt::format(
        "Students' work is not compared with the solution's {}. A member in `also` is compared if "
        "it returns a value, changes nothing, has no overload, and takes one char, one int or "
        "nothing.",
        joinedWithAnd(names)));
  }
  return survey;
}

}  // namespace hangjury::evil
