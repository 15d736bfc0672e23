#include "harness/cli/evil/console_session.h"

#include <iostream>

#include "reference/support/numbers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool startsWithLetter(const std::string& word) {
  const char first = lowercased(word).front();
  return first >= 'a' && first <= 'z';
}

}  // namespace

std::optional<std::string> ConsoleSession::readWord() {
  screen.flush();
  std::string word;
  const bool read = static_cast<bool>(keyboard >> word);
  if (echo || !read) screen << printable(word) << '\n';
  return read ? std::optional(word) : std::nullopt;
}

std::optional<int> ConsoleSession::askNumber(std::string_view prompt, int least) {
  for (screen << prompt; const std::optional<std::string> word = readWord(); screen << prompt) {
    const std::optional<int> number = parseNumber<int>(*word);
    if (number && *number >= least) return number;
    screen << "Please type a whole number of " << least << " or more.\n";
  }
  return std::nullopt;
}

std::optional<std::string> ConsoleSession::readGuess() {
  std::optional<std::string> word = readWord();
  for (; word && !startsWithLetter(*word); word = readWord()) {
    screen << "Please type a letter from a to z.\n" << kGuessPrompt;
  }
  return word;
}

bool ConsoleSession::askSetup(ConsoleGame& game) {
  screen << printable(game.greeting);
  const std::optional<int> length = askNumber(kLengthPrompt, 1);
  const std::optional<int> max = length ? askNumber(kMaxPrompt, 0) : std::nullopt;
  if (!max) return false;
  game.setup.length = *length;
  game.setup.max = *max;
  return true;
}

std::optional<ConsoleOutput> ConsoleSession::playScript(ConsoleGame game,
                                                        Implementation& implementation,
                                                        size_t mostGuesses) {
  if (!askSetup(game)) return std::nullopt;
  while (game.typed.size() < mostGuesses) {
    const std::optional<std::string> word = readGuess();
    if (!word) break;
    game.typed.push_back(*word);
  }
  return Recorder(std::move(game), implementation, secondsPerCall).output();
}

std::optional<ConsoleOutput> ConsoleSession::play(ConsoleGame game,
                                                  Implementation& implementation) {
  if (!askSetup(game)) return std::nullopt;
  Recorder recorder(game, implementation, secondsPerCall);
  const std::string& text = recorder.output().text;
  size_t shown = text.find('\n', text.find(kMaxPrompt, game.greeting.size())) + 1;
  for (bool moved = true;;) {
    // A comment goes before the blank line that ends the answer to a guess.
    const std::string news = text.substr(std::min(shown, text.size()));
    const size_t gap =
        recorder.game().typed.empty() ? 0 : std::min(news.find("\n\n"), news.size() - 1) + 1;
    screen << printable(news.substr(0, gap)) << (comment && moved ? comment(recorder) : "")
           << printable(news.substr(gap));
    if (!recorder.output().wantsGuess) break;
    const std::optional<std::string> word = readGuess();
    if (!word) break;
    shown = text.size() + word->size() + 1;
    const size_t calls = recorder.scenario().calls.size();
    recorder.type(*word);
    moved = recorder.scenario().calls.size() > calls;
  }
  if (recorder.output().brokenCall && explainStop) screen << explainStop(recorder);
  screen.flush();
  return recorder.output();
}

}  // namespace hangjury
