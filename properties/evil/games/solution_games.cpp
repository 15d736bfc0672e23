// The games that only a course with a solution needs: those in which it departs from the standard
// rules, those on the edge of that, and those that call its members with no role.
#include <algorithm>
#include <set>
#include <utility>

#include "properties/evil/checks/likeness.h"
#include "properties/evil/checks/own_rule.h"
#include "properties/evil/games/plan.h"
#include "properties/evil/smaller_cases.h"

namespace hangjury::evil {
namespace {

constexpr size_t kEnoughDepartures = 50;
constexpr size_t kCasesInRound = 1000;
constexpr size_t kMostRounds = 20;
constexpr size_t kMostTriesToShrink = 2000;

/// A case, with the first turn at which the solution departs in it.
struct Departure {
  TestCase testCase;
  size_t turn = 0;
  /// What the rule may depend on: the letter, the guesses left, the turn and the like.
  std::vector<long> traits;
};

class DepartureSearch {
 public:
  DepartureSearch(const PreparedRules& rules, const std::vector<std::string>& checks)
      : rules_(rules), replaced_(rules, checks) {}

  std::optional<Departure> departureIn(TestCase testCase) const {
    if (testCase.purpose != Purpose::Steps || isHeavy(testCase.game.setup)) return std::nullopt;
    const auto played = playedRightly(testCase, rules_);
    const std::vector<Step>& steps = played->scenarios().front().steps.front();
    for (size_t turn = 0; turn < steps.size(); ++turn) {
      const Step& step = steps[turn];
      if (replaced_.breachesAt(step).empty()) continue;
      return Departure{
          std::move(testCase),
          turn,
          {step.letter, static_cast<long>(turn), step.setup->length, step.misses,
           std::min(step.state.left.value_or(0), 10), std::ssize(step.families),
           std::ssize(largestOf(step.families)), step.taken != nullptr ? step.taken->hits : -1}};
    }
    return std::nullopt;
  }

  void addDepartures(const std::vector<TestCase>& cases, std::vector<Departure>& found) const {
    // One request for them all is far quicker, and the solution remembers its answers.
    std::vector<Scenario> scenarios;
    for (const TestCase& testCase : cases) {
      if (testCase.purpose == Purpose::Steps && !isHeavy(testCase.game.setup))
        scenarios.push_back(scenariosFor(testCase, rules_).front());
    }
    rules_.solution->playAll(scenarios, 0);
    for (const TestCase& testCase : cases) {
      if (auto departure = departureIn(testCase)) found.push_back(std::move(*departure));
    }
  }

  Departure smallest(Departure departure) const {
    auto next = smallerCases(departure.testCase, 0, rules_);
    for (size_t tries = 0; tries < kMostTriesToShrink; ++tries) {
      const std::optional<TestCase> smaller = next();
      if (!smaller) break;
      if (costOfTrying(*smaller, departure.testCase) == 0) continue;
      if (auto still = departureIn(*smaller)) {
        departure = std::move(*still);
        next = smallerCases(departure.testCase, 0, rules_);
      }
    }
    return departure;
  }

 private:
  const PreparedRules& rules_;
  ReplacedChecks replaced_;
};

Game withLettersSwapped(Game game, char one, char other) {
  const auto swap = [&](char letter) {
    return letter == one ? other : letter == other ? one : letter;
  };
  Words words = *game.setup.dictionary;
  for (std::string& word : words) std::ranges::transform(word, word.begin(), swap);
  std::ranges::transform(game.guesses, game.guesses.begin(), swap);
  game.setup.dictionary = dictionaryOf(std::move(words));
  return game;
}

/// The same game with each other letter and with other limits, where a rule may be taken too far.
std::vector<TestCase> neighboursOf(const Departure& departure) {
  const Game& game = departure.testCase.game;
  std::vector<TestCase> cases;
  for (char letter = 'a'; letter <= 'z' && departure.turn > 0; ++letter)
    cases.push_back({withLettersSwapped(game, game.guesses[departure.turn - 1], letter)});
  for (const int more : {-1, 1, 2, 3}) {
    Game& longer = cases.emplace_back(TestCase{game}).game;
    longer.setup.max += more;
    longer.guesses += "zyx";
  }
  return cases;
}

/// `found` has the simplest first.
void addSmallestDeparture(const std::string& check, const std::vector<Departure>& found, Plan& plan,
                          const PreparedRules& rules) {
  const DepartureSearch search(rules, {check});
  for (const Departure& candidate : found) {
    const std::optional<Departure> departure = search.departureIn(candidate.testCase);
    if (!departure) continue;
    const Departure smallest = search.smallest(*departure);
    plan.smallestDepartures.emplace(check, smallest.testCase);
    plan.core.push_back(smallest.testCase);
    std::ranges::move(fitted(neighboursOf(smallest), rules), std::back_inserter(plan.core));
    return;
  }
}

void addDepartingGames(Plan& plan, uint64_t seed, const PreparedRules& rules) {
  const DepartureSearch search(rules, rules.ownRule.replaces);
  std::vector<Departure> found;
  search.addDepartures(plan.core, found);
  const size_t inCore = found.size();
  for (size_t round = 0; round < kMostRounds && found.size() < inCore + kEnoughDepartures; ++round)
    search.addDepartures(fitted(randomCases(~seed + round, kCasesInRound), rules), found);

  std::set<std::pair<size_t, long>> seen;
  for (size_t i = 0; i < found.size(); ++i) {
    const size_t before = seen.size();
    for (size_t trait = 0; trait < found[i].traits.size(); ++trait)
      seen.emplace(trait, found[i].traits[trait]);
    if (i >= inCore && (seen.size() > before || i < inCore + kEnoughDepartures))
      (seen.size() > before ? plan.core : plan.later).push_back(found[i].testCase);
  }
  std::ranges::stable_sort(found, isSimpler, &Departure::testCase);
  for (const std::string& check : rules.ownRule.replaces)
    addSmallestDeparture(check, found, plan, rules);
}

/// Whether the solution's member gives the same answers twice, and leaves the game as it was.
bool onlyReports(const TestCase& testCase, const PreparedRules& rules) {
  Scenario twice = scenariosFor(testCase, rules).front();
  const std::vector<Call> once = std::exchange(twice.calls, {});
  for (const Call& call : once)
    twice.calls.insert(twice.calls.end(), call.method == Method::Also ? 2 : 1, call);
  Scenario never = twice;
  std::erase_if(never.calls, [](const Call& call) { return call.method == Method::Also; });
  const Trace with = rules.solution->play(twice);
  const Trace without = rules.solution->play(never);
  if (abnormalCall(with) != nullptr || abnormalCall(without) != nullptr) return false;
  for (size_t i = 0, plain = 0; i < twice.calls.size(); ++i) {
    const Call& call = twice.calls[i];
    const Outcome& own = with[i];
    const Outcome& other = call.method == Method::Also ? with[++i] : without.at(plain++);
    if (call.method != Method::AnyWord && !meanTheSame(own, other, call, rules)) return false;
  }
  return true;
}

void addGamesForAlsoMembers(Plan& plan, const PreparedRules& rules) {
  std::vector<TestCase> cases = plan.ordinary;
  cases.push_back({gameOf("aa", 2, 1, "a")});
  cases.push_back({gameOf("ab", 2, 1, "z")});
  for (const auto& [id, testCase] : plan.smallestDepartures) cases.push_back(testCase);
  cases = fitted(std::move(cases), rules);
  for (const int member : rules.api.comparableMembers()) {
    for (TestCase& testCase : cases) testCase = {testCase.game, Purpose::Also, member};
    if (std::ranges::all_of(cases, [&](const TestCase& one) { return onlyReports(one, rules); }))
      std::ranges::copy(cases, std::back_inserter(plan.core));
  }
}

}  // namespace

void addSolutionGames(Plan& plan, uint64_t seed, const PreparedRules& rules) {
  if (!rules.solution) return;
  if (rules.ownRule.isSet()) addDepartingGames(plan, seed, rules);
  addGamesForAlsoMembers(plan, rules);
}

}  // namespace hangjury::evil
