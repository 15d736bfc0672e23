#include "harness/cli/evil/step_explainer.h"

#include <fmt/format.h>

#include "harness/cli/terminal.h"
#include "harness/reports/layout.h"
#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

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
  if (guess.isSecondBestTurn()) return "At this level, this guess keeps the second-best family.";
  if (largest == 1) return "The largest family is the one to keep.";
  return fmt::format("{} families tie for largest. {}", largest,
                     evil::tieRuleSentence(guess.rules->contract.ties));
}

}  // namespace

std::string explainFamilies(const evil::Step& guess) {
  return fmt::format("  Families of {} by {}:\n{}{}",
                     counted(guess.previous->candidates.size(), "word"), guess.letter,
                     familyTable(guess), hanging("  ", whyKept(guess), proseColumns()));
}

std::string StepExplainer::comment(const Recorder& recorder) {
  Scenario scenario = recorder.scenario();
  Trace trace = recorder.trace();
  const ConsoleGame& game = recorder.game();
  const std::string letters = recordedLetters(game);
  const evil::PlayedCase played({{game.setup, letters}}, {&scenario, 1}, {&trace, 1}, rules_,
                                abilities_);
  const std::vector<evil::Step>& steps = played.scenarios().front().steps.front();
  std::string text;
  if (steps.size() == letters.size() + 1 && !steps.back().families.empty()) {
    text = explainFamilies(steps.back());
  }
  const std::string breaches = newBreaches(played);
  return text + breaches + (letters.empty() && !breaches.empty() ? "\n" : "");
}

std::string StepExplainer::newBreaches(const evil::PlayedCase& played) {
  std::string text;
  for (const evil::EvilCheck& check : evil::behaviorChecks(rules_)) {
    if (!appliesTo(check, abilities_)) continue;
    played.forEachStep(check.use, [&](const evil::Step& step) {
      const auto breach = check.judge(step).breach;
      if (!breach || std::ranges::count(brokenRules_, check.id) > 0) return;
      brokenRules_.push_back(check.id);
      text += hanging("  ", fmt::format("This step breaks {}: {}", check.id, check.title)) +
              hanging("    ", describeBreach(step, *breach, code_.dialect));
    });
  }
  return text;
}

}  // namespace hangjury
