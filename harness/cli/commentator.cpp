#include "harness/cli/commentator.h"

#include <fmt/format.h>

#include "harness/reports/layout.h"
#include "properties/checks/checks.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string familyTable(const Moment& guess) {
  const std::vector<FamilyRow> rows = familyDiagram(guess);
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

std::string whyKept(const Moment& guess) {
  const size_t largest = largestOf(guess.families).size();
  if (guess.families.size() == 1) return "There is only one family, so there is no choice.";
  if (largest == 1) return "The largest family is the one to keep.";
  const TieRule rule = guess.contract->tieRule;
  return fmt::format("{} families tie for largest: {}.", largest,
                     rule == TieRule::Any ? "any of them may be kept"
                     : rule == TieRule::FewestRevealed
                         ? "the one that reveals the fewest letters is the one to keep"
                         : "the one whose pattern sorts first is the one to keep");
}

}  // namespace

std::string Commentator::comment(const Recorder& recorder) {
  Scenario scenario = recorder.scenario();
  Trace trace = recorder.trace();
  const ConsoleGame& game = recorder.game();
  const std::string letters = recordedLetters(game);
  const PlayedTrial played({{game.setup, letters}}, {&scenario, 1}, {&trace, 1}, contract_,
                           abilities_);
  const std::vector<Moment>& moments = played.scenarios().front().moments.front();
  std::string text;
  if (moments.size() == letters.size() + 1 && !moments.back().families.empty()) {
    const Moment& guess = moments.back();
    text = fmt::format("  Families of {} by {}:\n{}{}",
                       counted(guess.previous->candidates.size(), "word"), guess.letter,
                       familyTable(guess), hanging("  ", whyKept(guess)));
  }
  const std::string breaches = newBreaches(played);
  return text + breaches + (letters.empty() && !breaches.empty() ? "\n" : "");
}

std::string Commentator::newBreaches(const PlayedTrial& played) {
  std::string text;
  for (const Check& check : behaviorChecks()) {
    if (check.ability != nullptr && !(abilities_.*check.ability)) continue;
    played.judge(
        check, [&](const PlayedScenario& scenario, const Moment& moment, const Verdict& verdict) {
          if (!verdict.breach || std::ranges::count(brokenRules_, check.id) > 0) return;
          brokenRules_.push_back(check.id);
          text += hanging("  ", fmt::format("This step breaks {}: {}", check.id, check.title)) +
                  hanging("    ",
                          describeSighting({&scenario, &moment, *verdict.breach}, voice_.dialect));
        });
  }
  return text;
}

}  // namespace hangjury
