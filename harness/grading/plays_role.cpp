#include "harness/grading/plays_role.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "properties/evil/games/plan.h"
#include "reference/evil/reference.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Leaves out what a slip could change: spacing and order.
std::string answerIn(Outcome outcome) {
  std::ranges::sort(outcome.items);
  return fmt::format("{} {} {}", outcome.number, replaceAll(outcome.text, " ", ""),
                     join(outcome.items, " "));
}

}  // namespace

bool playsEvilRole(Implementation& implementation, const Rules& rules, Method role) {
  const evil::PreparedRules prepared(rules);
  const std::unique_ptr<Implementation> reference = makeReference(rules);
  std::set<std::string> rightAnswers;
  std::set<std::string> answersGiven;
  // No game has a tie. Within one, the length, the limit and the counts all differ.
  for (const evil::Game& game :
       {evil::gameOf("banana cabana havana pajama", 6, 11, "az"),
        evil::gameOf("abracadabra", 11, 17, "zabr"), evil::gameOf("referee", 7, 23, "erz")}) {
    const std::optional<evil::TestCase> testCase = fittedTo(prepared, {game});
    if (!testCase) continue;
    const Scenario scenario = scenariosFor(*testCase, prepared).back();
    const Trace right = reference->play(scenario);
    const Trace given = implementation.play(scenario);
    for (size_t i = 0; i < right.size(); ++i) {
      if (scenario.calls[i].method != role || !right[i].returned()) continue;
      const std::string answer = answerIn(right[i]);
      rightAnswers.insert(answer);
      if (i < given.size() && given[i].returned() && answerIn(given[i]) == answer) {
        answersGiven.insert(answer);
      }
    }
  }
  return answersGiven.size() >= std::min<size_t>(2, rightAnswers.size());
}

}  // namespace hangjury
