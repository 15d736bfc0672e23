#include "properties/classic/explanation.h"

#include "reference/support/encoding.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr size_t kExcerptLines = 12;
constexpr size_t kDictionaryLinesShown = 8;
constexpr size_t kLongestText = 600;

std::string safeText(std::string_view text) { return shortened(printableLine(text), kLongestText); }

/// The console up to the fault, as the player saw it but without colours or blank lines.
std::string consoleExcerpt(const ObservedGame& game, const Fault& fault) {
  const auto screen = screenOf(game.trace.output);
  std::vector<std::string> lines;
  for (size_t piece = 0; piece <= fault.piece && piece < screen.size(); ++piece) {
    if (piece > 0) {
      const bool onPromptLine =
          !screen[piece - 1].empty() && !game.trace.output[piece - 1].ends_with('\n');
      if (!onPromptLine) lines.emplace_back();
      lines.back() += game.scenario.typed.at(piece - 1);
    }
    for (const ScreenLine& line : screen[piece]) lines.push_back(shortened(toUtf8(line.text), 160));
  }
  if (lines.size() > kExcerptLines) {
    lines.erase(lines.begin(), lines.end() - kExcerptLines);
    lines.insert(lines.begin(), "...");
  }
  return printable(join(lines, "\n"));
}

Counterexample counterexampleOf(const ObservedGame& game, const Fault& fault) {
  const ConsoleInput& scenario = game.scenario;
  std::vector<std::string> typed = scenario.typed;
  typed.resize(std::min(typed.size(), fault.piece));
  std::vector<std::string> dictionary = scenario.dictionary.value_or(std::vector<std::string>{});
  const size_t size = dictionary.size();
  dictionary.resize(std::min(size, kDictionaryLinesShown));
  return {.dictionary = dictionary,
          .dictionarySize = size,
          .guesses = join(typed, "\n"),
          .call = scenario.dictionary ? "a game of " + counted(scenario.rounds, "round")
                                      : "the constructor",
          .expected = safeText(fault.expected),
          .actual = safeText(fault.actual)};
}

}  // namespace

void explainFault(Finding& finding, const ObservedGame& game, const Fault& fault) {
  finding.message = describeFault(fault);
  finding.detail = consoleExcerpt(game, fault);
  finding.counterexample = counterexampleOf(game, fault);
  finding.facts.step = fault.piece;
  if (fault.lineMissing) finding.facts.end = CallEnd::Unanswered;
  if (fault.piece != game.trace.linesRead()) return;
  for (const Frame& frame : game.trace.frames) {
    finding.locations.push_back(
        {safeText(frame.file), frame.line, "", "the game got as far as this line"});
  }
}

std::string describeFault(const Fault& fault) { return safeText(fault.message); }

}  // namespace hangjury::classic
