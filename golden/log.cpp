#include "golden/log.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// What was typed at a prompt, if the line is that prompt. Tidies the spaces around it in place,
/// since a person typed them.
std::optional<std::string> typedAt(std::string& line, std::string_view prompt) {
  const std::string_view question = trimmed(prompt);
  if (!line.starts_with(question)) return std::nullopt;
  std::string typed(trimmed(std::string_view(line).substr(question.size())));
  line = typed.empty() ? std::string(question) : std::string(prompt) + typed;
  return typed;
}

[[noreturn]] void refuseLine(const Log& log, size_t index, std::string_view why) {
  throw InputError(fmt::format("{}, line {}: {}", printableLine(log.name), index + 1, why));
}

int numberAt(Log& log, size_t index, std::string_view prompt, int least) {
  const std::optional<std::string> typed =
      index < log.lines.size() ? typedAt(log.lines[index], prompt) : std::nullopt;
  if (!typed) refuseLine(log, index, fmt::format("expected \"{}\"", trimmed(prompt)));
  const std::optional<int> number = parseNumber<int>(*typed);
  if (!number || *number < least) {
    refuseLine(log, index,
               fmt::format("expected the player's answer, a whole number of {} or more, but found "
                           "\"{}\"",
                           least, shortened(printableLine(*typed), 40)));
  }
  return *number;
}

/// Copying from a page brings no-break spaces.
/// Copying from a terminal pads every line. A space after only some lines is a real difference.
std::vector<std::string> linesAsPrinted(std::string_view text) {
  std::vector<std::string> lines = outputLines(withPlainSpacing(text));
  const auto isPadded = [](const std::string& line) {
    return line.empty() || line.ends_with(' ') || line.ends_with('\t');
  };
  if (lines.size() < 2 || !std::all_of(lines.begin(), lines.end() - 1, isPadded)) return lines;
  for (std::string& line : lines) line.erase(line.find_last_not_of(" \t") + 1);
  return lines;
}

/// An IDE or a shell adds lines of its own after the game. A second game is no such thing.
void dropWhatFollowsTheGame(std::vector<std::string>& lines) {
  const auto last = std::ranges::find_if(lines, [](const std::string& line) {
    return isAmong(trimmed(line), {kNoWordsLine, kWonLine, kLostLine});
  });
  if (last != lines.end() && std::none_of(last, lines.end(), looksLikeLog)) {
    lines.erase(last + 1, lines.end());
  }
}

void readTurnLine(Log& log, size_t index) {
  std::string& line = log.lines[index];
  if (line.starts_with("words   :")) log.game.showCount = ShowCount::Number;
  if (line.find(" words left: ") != std::string::npos) log.game.showCount = ShowCount::List;
  const std::optional<std::string> typed = typedAt(line, kGuessPrompt);
  if (!typed || (typed->empty() && index + 1 == log.lines.size())) return;
  if (typed->empty() || typed->front() <= ' ' || typed->front() > '~') {
    refuseLine(log, index, "expected the letter that the player typed");
  }
  if (log.game.typed.size() == kMostGuesses) {
    refuseLine(log, index, fmt::format("a log may hold at most {} guesses", kMostGuesses));
  }
  log.game.typed.push_back(*typed);
}

}  // namespace

bool looksLikeLog(std::string_view text) {
  const std::string plain = withPlainSpacing(text);
  return std::ranges::any_of(
      std::array{kLengthPrompt, kMaxPrompt, kGuessPrompt},
      [&](std::string_view prompt) { return plain.find(trimmed(prompt)) != std::string::npos; });
}

Log parseLog(std::string name, std::string_view text) {
  Log log{.name = std::move(name), .lines = linesAsPrinted(text)};
  dropWhatFollowsTheGame(log.lines);
  size_t index = 0;
  for (; index < log.lines.size() && !typedAt(log.lines[index], kLengthPrompt); ++index) {
    log.game.greeting += log.lines[index] + '\n';
  }
  if (index == log.lines.size()) {
    throw InputError(fmt::format("{} is not a log of the game: no line starts with \"{}\"",
                                 printableLine(log.name), trimmed(kLengthPrompt)));
  }
  log.game.setup.length = numberAt(log, index++, kLengthPrompt, 1);
  log.game.setup.max = numberAt(log, index++, kMaxPrompt, 0);
  for (; index < log.lines.size(); ++index) readTurnLine(log, index);
  return log;
}

std::vector<std::string> outputLines(std::string_view text) {
  const size_t last = text.find_last_not_of(" \t\n");
  return splitLines(text.substr(0, last == std::string_view::npos ? 0 : last + 1));
}

}  // namespace hangjury
