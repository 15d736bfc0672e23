#include "properties/evil/games/plan.h"

#include <algorithm>

namespace hangjury::evil {
namespace {

/// Spreads both sources evenly, so that a run cut short has still seen a fair share of each.
std::vector<TestCase> interleaved(std::vector<TestCase> many, std::vector<TestCase> few) {
  // A prime stride visits every game once, and scatters the orderly ones.
  constexpr size_t kStride = 1'000'003;
  std::vector<TestCase> cases;
  cases.reserve(many.size() + few.size());
  size_t taken = 0;
  for (size_t i = 0; i < many.size(); ++i) {
    cases.push_back(std::move(many[i * kStride % many.size()]));
    while (taken * many.size() < (i + 1) * few.size()) cases.push_back(std::move(few[taken++]));
  }
  return cases;
}

/// Gives the cases their share of what the course has, each by its place in the list.
void vary(TestCase& testCase, size_t place, const PreparedRules& rules) {
  Setup& setup = testCase.game.setup;
  const auto constructors = std::ranges::count(rules.api.members, "construct", &Member::role);
  setup.constructor = static_cast<int>(place % 7 == 0 ? place / 7 % constructors : 0);
  if (place % 2 == 0 && !rules.contract.difficulties.empty()) {
    setup.difficulty = static_cast<int>(place / 2 % rules.contract.difficulties.size());
  }
  if (rules.hasStart && testCase.other && testCase.variant == kOneAfterTheOther)
    testCase.purpose = Purpose::Restart;
  if (rules.contract.ignoresCase && testCase.purpose == Purpose::Stored) {
    testCase = {testCase.game, Purpose::Capitals, static_cast<int>(place % 2)};
  }
  if (rules.contract.blankLines && place % 5 == 0) setup = withBlankLine(setup);
}

}  // namespace

std::vector<TestCase> fitted(std::vector<TestCase> cases, const PreparedRules& rules, bool varied) {
  std::vector<TestCase> kept;
  kept.reserve(cases.size());
  for (size_t place = 0; place < cases.size(); ++place) {
    TestCase& testCase = cases[place];
    testCase.game.setup.difficulty = rules.hardest();
    if (testCase.other) testCase.other->setup.difficulty = rules.hardest();
    if (varied) vary(testCase, place, rules);
    if (auto fit = fittedTo(rules, std::move(testCase))) kept.push_back(std::move(*fit));
  }
  return kept;
}

std::vector<TestCase> drawnCases(uint64_t seed, bool thorough, const PreparedRules& rules) {
  std::vector<TestCase> seeded =
      interleaved(randomCases(seed, thorough ? 12'000 : 1'000), everyLengthCases(seed));
  return fitted(interleaved(exhaustiveCases(thorough), std::move(seeded)), rules, true);
}

Plan makePlan(uint64_t seed, bool thorough, const Rules& rules, const Dictionary& large) {
  const PreparedRules prepared(rules);
  std::vector<TestCase> many = drawnCases(seed, thorough, prepared);
  Plan plan{fitted(coreCases(), prepared, false), fitted(cornerCases(), prepared, true),
            fitted(largeCases(seed, thorough, large), prepared, false), thorough,
            fitted(ordinaryCases(Purpose::Ordinary), prepared, false)};
  if (!thorough) many = oneOfEachShape(std::move(many), prepared);
  std::ranges::move(many, std::back_inserter(plan.later));
  std::ranges::move(courseCases(prepared), std::back_inserter(plan.core));
  addSolutionGames(plan, seed, prepared);
  return plan;
}

}  // namespace hangjury::evil
