#include "harness/handouts/worked_example.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/reports/layout.h"
#include "properties/evil/explanation.h"
#include "properties/evil/games/plan.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr std::string_view kExampleWords = "bear boar calf deer duck goat lion wolf";
constexpr size_t kMostExampleWords = 12;
constexpr size_t kMostExampleGuesses = 6;

std::string familyTable(const evil::Step& guess) {
  const std::vector<FamilyRow> rows = evil::familyDiagram(guess);
  const size_t width = std::to_string(guess.previous->candidates.size()).size();
  std::string text;
  for (const FamilyRow& row : rows) {
    const std::string_view mark = row.actual && row.expected ? "   <- kept"
                                  : row.actual               ? "   <- yours"
                                  : row.expected             ? "   <- expected"
                                                             : "";
    text += fmt::format("    {}  {:>{}}  [{}{}]{}\n", row.pattern, row.size, width,
                        join(row.words, ", "), row.size > row.words.size() ? ", ..." : "", mark);
  }
  if (const size_t more = guess.families.size() - rows.size()) {
    text += fmt::format("    and {}\n", counted(more, "more family", "more families"));
  }
  return text;
}

std::string whyKept(const evil::Step& guess) {
  const size_t largest = largestOf(guess.families).size();
  if (guess.families.size() == 1) return "There is only one family, so there is no choice.";
  if (guess.model == nullptr ? guess.rules->ownRule.isSet() : !guess.model->hasStandardWords())
    return "This term's own rule: " + guess.rules->ownRule.title;
  if (guess.isSecondBestTurn()) return "At this level, this guess keeps the second-best family.";
  if (largest == 1) return "The largest family is the one to keep.";
  return fmt::format("{} families tie for largest. {}", largest,
                     evil::tieRuleSentence(guess.rules->contract.ties));
}

/// Games on everyday words come first, and then the small ones among those that grading plays.
std::vector<evil::TestCase> exampleCases(const evil::PreparedRules& rules, evil::Purpose purpose) {
  using evil::gameOf;
  std::vector<evil::TestCase> cases;
  for (const evil::Game& game :
       {gameOf(kExampleWords, 4, 7, "eo"), gameOf(kExampleWords, 4, 7, "eoat"),
        gameOf(kExampleWords, 4, 7, "ee"), gameOf(kExampleWords, 4, 1, "eo"),
        gameOf(kExampleWords, 4, 1, "ee"), gameOf(kExampleWords, 0, 7),
        gameOf(kExampleWords, 5, 7)}) {
    if (purpose > evil::Purpose::Stored) break;
    if (const auto fitted = evil::fittedTo(rules, {game, purpose})) cases.push_back(*fitted);
  }
  for (const evil::TestCase& one : evil::makePlan(1, false, rules).core) {
    if (one.game.setup.dictionary->size() <= kMostExampleWords &&
        one.game.guesses.size() <= kMostExampleGuesses) {
      cases.push_back(one);
    }
  }
  return cases;
}

/// The calls from number `first` that lead to a step, then what the accessors say after it.
std::string callsUpTo(const evil::Step& step, const Dialect& dialect, size_t first = 0) {
  const Scenario& scenario = step.played->scenario;
  const size_t last = step.played->indexOf(step.outcome);
  std::string text;
  for (size_t i = first; i < step.played->trace.size(); ++i) {
    const Call& call = scenario.calls[i];
    const bool looks = isAccessor(call.method) || call.method == Method::ReadDictionary;
    if (i > last && !looks) break;
    if ((i < last && looks) || step.played->trace[i].result == Result::NotMade) continue;
    const Setup& setup = scenario.managers[call.manager];
    const Outcome& outcome = step.played->trace[i];
    const bool isOther = call.manager > 0 && !setup.sameObject;
    std::string code = call.method == Method::ReadDictionary
                           ? "dictionary"
                           : dialect.call(call, setup, "dictionary");
    if (call.method == Method::Construct) {
      text += fmt::format("    dictionary: [{}]\n", join(*setup.dictionary, ", "));
      code.insert(0, isOther ? "other = " : "m = ");
    } else if (call.method != Method::ReadDictionary && call.method != Method::ClearDictionary) {
      code.insert(0, isOther ? "other." : "m.");
    }
    if (outcome.result != Result::Done) {
      code = padded(code + "  ", 20) + dialect.deed(outcome, call.method);
      if (outcome.sameObject && outcome.result != Result::Number &&
          step.played->purpose == evil::Purpose::Stored)
        code += ", the same object";
    }
    text += "    " + code + "\n";
  }
  return text;
}

/// The step that best shows a rule being kept; null if none puts it to the test.
const evil::Step* tellingStep(const evil::PlayedCase& played, const evil::EvilCheck& check) {
  // The first guess has the most families, and the last has the most to show in other ways.
  const bool isComparison = check.use.reads.front() > evil::Purpose::Stored;
  const bool wantsLast =
      isComparison || (check.stage.value == Stage::Guessing && !check.use.showsFamilies);
  const evil::Step* telling = nullptr;
  played.forEachStep(check.use, [&](const evil::Step& step) {
    if (step.outcome == nullptr || (telling != nullptr && !wantsLast)) return;
    const evil::EvilVerdict verdict = check.judge(step);
    if (verdict.cases > 0 && !verdict.breach) telling = &step;
  });
  return telling;
}

std::string wholeGame(const evil::TestCase& game, const evil::PreparedRules& rules,
                      const Dialect& dialect) {
  const auto played = evil::playedRightly(game, rules);
  std::string text;
  for (const evil::Step& step : played->scenarios().front().steps.front()) {
    if (!step.families.empty()) text += "\n" + explainFamilies(step, kReportColumns) + "\n";
    text += callsUpTo(step, dialect, step.isStart() ? 0 : step.played->indexOf(step.outcome));
  }
  return text;
}

}  // namespace

std::string explainFamilies(const evil::Step& guess, size_t columns) {
  return fmt::format("  Families of {} by {}:\n{}{}",
                     counted(guess.previous->candidates.size(), "word"), guess.letter,
                     familyTable(guess), hanging("  ", whyKept(guess), columns));
}

std::string workedExample(const std::string& id, const Rubric& rubric, size_t columns,
                          const std::string& language) {
  if (rubric.api.isConsoleProgram || rubric.rules().lacksSolution()) return "";
  const evil::PreparedRules rules(rubric.rules());
  const std::vector<evil::EvilCheck> checks = evil::behaviorChecks(rules);
  const auto check = std::ranges::find(checks, id, &evil::EvilCheck::id);
  if (check == checks.end() || check->judge == nullptr || !evil::appliesTo(*check, {})) return "";
  for (const evil::TestCase& testCase : exampleCases(rules, check->use.reads.front())) {
    const auto played = evil::playedRightly(testCase, rules);
    if (const evil::Step* step = tellingStep(*played, *check)) {
      return callsUpTo(*step, Dialect(language, rules)) +
             (step->families.size() > 1 ? "\n" + explainFamilies(*step, columns) : "");
    }
  }
  return "";
}

std::string workedGame(const Rubric& rubric, const std::string& language) {
  if (rubric.api.isConsoleProgram) return "";
  const evil::PreparedRules rules(rubric.rules());
  // These guesses give a miss, a hit, and a tie.
  const std::optional<evil::TestCase> game =
      evil::fittedTo(rules, {evil::gameOf(kExampleWords, 4, 7, "eoat")});
  return game ? wholeGame(*game, rules, Dialect(language, rules)) : "";
}

}  // namespace hangjury
