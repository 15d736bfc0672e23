#include <fmt/format.h>

#include "properties/classic/checks/check.h"
#include "properties/classic/checks/steps.h"
#include "reference/classic/letters.h"
#include "reference/support/encoding.h"

namespace hangjury::classic {
namespace {

/// The other checks read letters in either case, which leaves this to be noticed here.
ClassicVerdict judgeCapitals(const ObservedGame& game) {
  using enum Message;
  for (const Guess& step : guessesOf(game)) {
    for (const Message message : {Hit, Miss, WrongGuesses, Puzzle, Won, Lost}) {
      const PrintedMessage* said = step.turn.find(message);
      if (said == nullptr || !said->fit.exact || said->value() == uppercased(said->value()))
        continue;
      // Words of the program's own in place of the value are a fault of another check.
      const std::u32string letters = lettersOf(said->value());
      const bool isValue = message == Puzzle || letters == std::u32string{step.letter} ||
                           letters == step.misses || letters == lettersOf(secretOf(game));
      if (!isValue) continue;
      return {1,
              Fault{step.turn.piece,
                    fmt::format("{}, your program showed letters in lower case: \"{}\".",
                                whenIn(step.turn), said->text()),
                    toUtf8(uppercased(said->value())), toUtf8(said->value()), "shows-lower-case"}};
    }
  }
  return {};
}

ClassicVerdict judgeIgnoreCase(const PlayedScript& played) {
  if (played.script.focus == Focus::Plain) return judgeCapitals(played.game);
  if (played.script.focus != Focus::Case || played.twins.empty() ||
      !played.twins.front().opens(0)) {
    return {};
  }
  const RoundSeen& round = played.game.rounds.front();
  const RoundSeen& twin = played.twins.front().rounds.front();
  ClassicVerdict verdict{0, differenceFromTwin(round.opening, twin.opening)};
  const Turn* turn = &round.opening;
  for (size_t i = 0; !verdict.breach && i < std::min(round.turns.size(), twin.turns.size()); ++i) {
    turn = &round.turns[i];
    verdict.breach = differenceFromTwin(*turn, twin.turns[i]);
    verdict.cases +=
        turn->find(Message::Hit) || turn->find(Message::Miss) || turn->find(Message::Puzzle) ? 1
                                                                                             : 0;
  }
  if (verdict.breach) {
    const bool inDictionary = codePoints(played.script.phrase) != secretOf(played.game);
    verdict.breach->symptom = inDictionary ? "secret-not-uppercased" : "guess-not-uppercased";
    verdict.breach->message =
        fmt::format("{}, your program gave \"{}\". With the same {} in upper case it gives \"{}\".",
                    whenIn(*turn), verdict.breach->actual,
                    inDictionary ? "dictionary line" : "guesses", verdict.breach->expected);
  }
  return verdict;
}

}  // namespace

ClassicCheck ignoreCaseCheck() {
  return {
      .id = "classic-ignore-case",
      .stage = Stage::Guessing,
      .title = "Lowercase guesses and dictionary lines act as uppercase.",
      .explanation =
          "A game with lowercase letters in the guesses or the dictionary prints just what the "
          "same game prints in upper case, and letters are shown in upper case. The other "
          "checks use upper case only.",
      .judge = judgeIgnoreCase,
      .diagnoses = {
          {"guess-not-uppercased", "use a guess in the case it was typed in",
           "Look at every place where you use the guess: searching, remembering and "
           "printing."},
          {"secret-not-uppercased", "keep the case of the dictionary line",
           "Dictionaries hold lower case too. Look at what you do with the line you draw."},
          {"shows-lower-case", "show letters in lower case", "The game is played in capitals."}}};
}

}  // namespace hangjury::classic
