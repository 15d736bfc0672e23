#include "reference/evil/console_game.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// A turn is the constructor or a guess, and then each accessor.
constexpr size_t kCallsPerTurn = 1 + std::size(kAccessors);

char guessIn(const std::string& typed) { return lowercased(typed).at(0); }

/// Walks through the game as the course's driver does, reading each value from the trace.
class ConsoleRenderer {
 public:
  ConsoleRenderer(const ConsoleGame& game, const Trace& trace, bool ordered)
      : game_(game), trace_(trace), ordered_(ordered) {}

  ConsoleOutput render() && {
    output_.text = fmt::format("{}{}{}\n{}{}\n\n", game_.greeting, kLengthPrompt,
                               game_.setup.length, kMaxPrompt, game_.setup.max);
    try {
      play();
    } catch (const Stuck& stuck) {
      output_.brokenCall = stuck.call;
    }
    return std::move(output_);
  }

 private:
  /// Stands for the exception that would have ended the course's driver.
  struct Stuck {
    size_t call;
  };

  void play() {
    take(0, Result::Done);
    if (items(Method::Words).empty()) return say(kNoWordsLine);
    for (auto typed = game_.typed.begin(); guessesLeft() > 0 && hasBlank(); ++typed) {
      showState();
      output_.text += kGuessPrompt;
      output_.wantsGuess = typed == game_.typed.end();
      if (output_.wantsGuess) return;
      say(*typed);
      guess(guessIn(*typed));
      say("");
    }
    const Words words = items(Method::Words);
    if (words.empty()) throw Stuck{indexOf(Method::Words)};
    say("answer = " + words.front());
    say(guessesLeft() > 0 ? kWonLine : kLostLine);
  }

  void showState() {
    say(fmt::format("guesses : {}", guessesLeft()));
    if (game_.showCount != ShowCount::No) {
      const Words words = items(Method::Words);
      say(game_.showCount == ShowCount::Number
              ? fmt::format("words   : {}", words.size())
              : fmt::format("{} words left: [{}]", words.size(), join(words, ", ")));
    }
    say(fmt::format("guessed : [{}]", join(items(Method::Guesses), ", ")));
    say("current : " + pattern());
  }

  void guess(char letter) {
    if (played_.find(letter) != std::string::npos) return say("You already guessed that");
    played_ += letter;
    const int count = take(played_.size() * kCallsPerTurn, Result::Number).number;
    say(count == 0   ? fmt::format("Sorry, there are no {}'s", letter)
        : count == 1 ? fmt::format("Yes, there is one {}", letter)
                     : fmt::format("Yes, there are {} {}'s", count, letter));
  }

  int guessesLeft() { return take(indexOf(Method::GuessesLeft), Result::Number).number; }
  std::string pattern() { return take(indexOf(Method::Pattern), Result::Text).text; }
  bool hasBlank() { return pattern().find(game_.blank) != std::string::npos; }

  Words items(Method method) {
    Words items = take(indexOf(method), Result::Items).items;
    if (!ordered_) std::ranges::sort(items);
    return items;
  }

  size_t indexOf(Method accessor) const {
    return played_.size() * kCallsPerTurn + 1 + static_cast<size_t>(accessor);
  }

  const Outcome& take(size_t call, Result wanted) {
    if (call >= trace_.size()) throw Stuck{trace_.size() - 1};
    const Outcome& outcome = trace_[call];
    if (!output_.intrudingCall && (!outcome.printed.empty() || outcome.brokeStreams)) {
      output_.intrudingCall = call;
    }
    output_.text += outcome.printed;
    if (outcome.result != wanted || outcome.brokeStreams) throw Stuck{call};
    return outcome;
  }

  void say(std::string_view line) { output_.text.append(line) += '\n'; }

  const ConsoleGame& game_;
  const Trace& trace_;
  bool ordered_;
  std::string played_;
  ConsoleOutput output_;
};

}  // namespace

Dictionary parseDictionary(std::string_view text) {
  std::string plain = withPlainSpacing(lowercased(text));
  for (const char gap : {',', ';', '"'}) std::ranges::replace(plain, gap, ' ');
  return dictionaryOf(splitWords(plain));
}

std::string recordedLetters(const ConsoleGame& game) {
  std::string letters;
  for (const std::string& typed : game.typed) letters += guessIn(typed);
  return distinctBytes(letters);
}

Scenario consoleScenario(const ConsoleGame& game) {
  Scenario scenario{.managers = {game.setup}, .fresh = true};
  const auto addTurn = [&](Call call) {
    scenario.calls.push_back(call);
    for (const Method accessor : kAccessors) scenario.calls.push_back({accessor});
  };
  addTurn({Method::Construct});
  for (const char letter : recordedLetters(game)) addTurn({Method::Record, letter});
  return scenario;
}

ConsoleOutput renderConsole(const ConsoleGame& game, const Trace& trace,
                            const Abilities& abilities) {
  return ConsoleRenderer(game, trace, abilities.order).render();
}

}  // namespace hangjury
