#include "properties/classic/evidence.h"

#include <fmt/format.h>

#include <algorithm>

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
std::string consoleExcerpt(const Exhibit& exhibit) {
  const auto screen = screenOf(exhibit.trace.output);
  std::vector<std::string> lines;
  for (size_t piece = 0; piece <= exhibit.fault.piece && piece < screen.size(); ++piece) {
    if (piece > 0) {
      const bool onPromptLine =
          !screen[piece - 1].empty() && !exhibit.trace.output[piece - 1].ends_with('\n');
      if (!onPromptLine) lines.emplace_back();
      lines.back() += exhibit.scenario.typed.at(piece - 1);
    }
    for (const ScreenLine& line : screen[piece]) lines.push_back(shortened(toUtf8(line.text), 160));
  }
  if (lines.size() > kExcerptLines) {
    lines.erase(lines.begin(), lines.end() - kExcerptLines);
    lines.insert(lines.begin(), "...");
  }
  return printable(join(lines, "\n"));
}

Counterexample counterexampleOf(const Exhibit& exhibit) {
  const Scenario& scenario = exhibit.scenario;
  std::vector<std::string> typed = scenario.typed;
  typed.resize(std::min(typed.size(), exhibit.fault.piece));
  std::vector<std::string> dictionary = scenario.dictionary.value_or(std::vector<std::string>{});
  const size_t size = dictionary.size();
  dictionary.resize(std::min(size, kDictionaryLinesShown));
  return {.dictionary = dictionary,
          .dictionarySize = size,
          .guesses = join(typed, "\n"),
          .call = scenario.dictionary ? "a game of " + counted(scenario.rounds, "round")
                                      : "the constructor",
          .expected = safeText(exhibit.fault.expected),
          .actual = safeText(exhibit.fault.actual)};
}

/// Lower is better to show: a game that can be shrunk, and then a short one.
auto rankOf(const Exhibit& exhibit) {
  const size_t length = exhibit.plan ? exhibit.plan->phrase.size() : 0;
  return std::pair(!exhibit.plan, exhibit.fault.piece + length);
}

}  // namespace

void Evidence::add(const Verdict& verdict, const Game& game, const std::optional<Plan>& plan) {
  cases_ += std::max<size_t>(verdict.cases, verdict.fault ? 1 : 0);
  if (!verdict.fault) return;
  if (verdict.fault->diagnosis != kFitsAnyMistake) diagnoses_.insert(verdict.fault->diagnosis);
  Exhibit exhibit{*verdict.fault, game.scenario, game.trace, plan};
  if (!exhibit_ || rankOf(exhibit) < rankOf(*exhibit_)) exhibit_ = std::move(exhibit);
}

std::string Evidence::diagnosis() const {
  return diagnoses_.size() == 1 ? *diagnoses_.begin() : "";
}

Finding Evidence::findingFor(const Check& check) const {
  Finding finding = hangjury::findingFor(check.info(), exhibit_     ? Status::Fail
                                                       : cases_ > 0 ? Status::Pass
                                                                    : Status::Blocked);
  finding.cases = cases_;
  if (!exhibit_) return finding;

  finding.message = safeText(exhibit_->fault.message);
  finding.detail = consoleExcerpt(*exhibit_);
  finding.counterexample = counterexampleOf(*exhibit_);
  if (exhibit_->fault.piece == exhibit_->trace.linesRead()) {
    for (const Frame& frame : exhibit_->trace.frames) {
      finding.locations.push_back({safeText(frame.file), frame.line});
    }
  }
  const auto mistake = std::ranges::find(check.mistakes, diagnosis(), &Mistake::id);
  if (mistake != check.mistakes.end()) {
    finding.diagnosis = mistake->id;
    finding.mistake = mistake->mistake;
    finding.hint = mistake->hint;
  }
  return finding;
}

}  // namespace hangjury::classic
