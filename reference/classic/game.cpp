#include "reference/classic/game.h"

#include <fmt/format.h>

#include <istream>
#include <ostream>
#include <random>

#include "reference/classic/round.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

enum class Ink { Red = 31, Green = 32, Blue = 34 };

/// What the player sees and types.
class GameConsole {
 public:
  GameConsole(const GameOptions& options, std::istream& in, std::ostream& out)
      : options_(options), wording_(options.wording), in_(in), out_(out) {}

  void say(Message message, const std::vector<std::string>& values = {}) {
    out_ << wording_.say(message, values) << '\n';
  }

  void sayAfterGap(Message message, const std::vector<std::string>& values = {}) {
    out_ << '\n';
    say(message, values);
  }

  /// Asks for guesses until the round is over. Returns false if the input ends first.
  bool play(Round& round) {
    while (!round.won() && !round.lost()) {
      sayAfterGap(Message::Puzzle, {round.puzzle()});
      say(Message::WrongGuesses, {missList(round)});
      out_ << wording_.say(Message::Prompt) << ' ' << std::flush;
      std::string line;
      if (!std::getline(in_, line)) {
        out_ << '\n';
        return false;
      }
      answer(round, line);
    }
    sayAfterGap(round.won() ? Message::Won : Message::Lost, {round.secret()});
    return true;
  }

 private:
  void answer(Round& round, const std::string& line) {
    const std::string letter = toUtf8(std::u32string(1, letterIn(line)));
    switch (round.guess(line)) {
      case Reply::Invalid:
        say(Message::Invalid);
        break;
      case Reply::Repeated:
        say(Message::Repeated);
        break;
      case Reply::Hit:
        out_ << inked(Ink::Green, wording_.say(Message::Hit, {letter})) << '\n';
        break;
      case Reply::Miss:
        out_ << inked(Ink::Red, wording_.say(Message::Miss, {letter})) << '\n';
        say(Message::Status, {wording_.phraseAfter(static_cast<int>(round.misses().size()))});
        break;
    }
  }

  std::string missList(const Round& round) const {
    std::vector<std::string> letters;
    for (const char32_t miss : round.misses()) {
      letters.push_back(inked(Ink::Blue, toUtf8({&miss, 1})));
    }
    return letters.empty() ? wording_.say(Message::None) : join(letters, ", ");
  }

  std::string inked(Ink ink, const std::string& text) const {
    return options_.colors ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text) : text;
  }

  const GameOptions& options_;
  const Wording& wording_;
  std::istream& in_;
  std::ostream& out_;
};

/// The category that holds the phrase with that number among all, and its number there.
std::pair<const Category&, size_t> placeOfPhrase(const std::vector<Category>& categories,
                                                 size_t number) {
  auto category = categories.begin();
  for (; number >= category->size(); ++category) number -= category->size();
  return {*category, number};
}

}  // namespace

std::optional<bool> playRound(std::string_view phrase, const GameOptions& options, std::istream& in,
                              std::ostream& out) {
  Round round(phrase, options.ignoreAccents);
  if (!GameConsole(options, in, out).play(round)) return std::nullopt;
  return round.won();
}

Tally playGame(const std::vector<Category>& categories, const GameOptions& options,
               std::istream& in, std::ostream& out) {
  size_t phrases = 0;
  for (const Category& category : categories) phrases += category.size();
  if (phrases == 0) throw InputError("the dictionary is empty");
  if (options.rounds < 1) throw InputError("the number of rounds must be at least 1");

  GameConsole console(options, in, out);
  std::mt19937_64 random(options.seed);
  Tally tally;
  for (int played = 0; played < options.rounds; ++played) {
    // Unlike the standard distributions, a remainder is the same with every compiler.
    const auto [category, index] = placeOfPhrase(categories, random() % phrases);
    console.sayAfterGap(Message::Round,
                        {std::to_string(played + 1), std::to_string(options.rounds)});
    if (options.showCategory) console.say(Message::Category, {category.name()});

    const std::optional<bool> won = playRound(category.phrase(index), options, in, out);
    if (!won) break;
    ++(*won ? tally.wins : tally.losses);
    if (options.showTally) {
      console.say(Message::Tally, {std::to_string(tally.wins), std::to_string(tally.losses)});
    }
  }
  console.sayAfterGap(Message::Goodbye);
  return tally;
}

}  // namespace hangjury::classic
