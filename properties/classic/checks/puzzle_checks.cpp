#include <fmt/format.h>

#include <algorithm>

#include "properties/classic/checks/check.h"
#include "properties/classic/checks/steps.h"
#include "reference/classic/letters.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// Puts the secret's spaces back among the symbols of a puzzle.
std::u32string withSpacesOf(const std::u32string& secret, std::u32string symbols) {
  for (size_t i = 0; i < secret.size() && i <= symbols.size(); ++i) {
    if (secret[i] == U' ') symbols.insert(i, 1, U' ');
  }
  return symbols;
}

std::string maskMistake(const std::string& shown, const std::u32string& wanted) {
  const auto bare = [](const std::string& text) { return replaceAll(text, " ", ""); };
  if (shown == spaced(wanted) + " ") return "puzzle-trailing-space";
  if (trimmed(shown) == toUtf8(wanted)) return "puzzle-not-spaced";
  const bool allHidden = bare(shown).find_first_not_of('_') == std::string::npos;
  if (allHidden && std::ssize(bare(shown)) > std::ranges::count(wanted, U'_')) {
    return "hides-non-letters";
  }
  return splitWords(shown) == splitWords(spaced(wanted)) && wanted.find(U' ') != wanted.npos
             ? "word-gap"
             : "";
}

std::optional<Fault> judgeDisplay(const Turn& turn, const Wording& wording,
                                  const std::u32string& wanted) {
  const PrintedMessage* puzzle = turn.find(Message::Puzzle);
  const std::string shown = puzzle != nullptr ? toUtf8(uppercased(puzzle->value())) : "";
  if (puzzle != nullptr && shown != spaced(wanted)) {
    const std::string expected = corrected(*puzzle, wording, {spaced(wanted)});
    const std::string actual = toUtf8(puzzle->line.text);
    return Fault{turn.piece,
                 fmt::format("{}, your program showed \"{}\" in place of \"{}\".", whenIn(turn),
                             actual, expected),
                 '"' + expected + '"', '"' + actual + '"', maskMistake(shown, wanted)};
  }
  if (auto fault = requireMessage(turn, wording, Message::Puzzle, {spaced(wanted)})) {
    return fault;
  }
  return requireMessage(turn, wording, Message::Prompt);
}

/// A program that splits a phrase shows too few letters, which is classic-random-word's matter.
bool drewPartOf(const std::u32string& secret, const RoundSeen& round) {
  const std::u32string letters = lettersOf(secret);
  return letters != secret && lettersInPuzzle(round) < letters.size() &&
         answerTold(round) != letters;
}

ClassicVerdict judgeMask(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  const ObservedGame& game = played.game;
  if (played.script.focus != Focus::Plain || game.rounds.empty()) return {};
  const RoundSeen& round = game.rounds.front();
  const std::u32string secret = secretOf(game);
  if (round.opening.cutShort || drewPartOf(secret, round)) return {};

  ClassicVerdict verdict{1, judgeDisplay(round.opening, wording, masked(secret))};
  for (const Guess& step : guessesOf(game)) {
    if (verdict.breach || step.turn.endsRound) break;
    // Which letters show is judged by classic-reveal.
    if (step.after && step.after->size() != step.due.size()) continue;
    verdict.breach =
        judgeDisplay(step.turn, wording, withSpacesOf(secret, step.after.value_or(step.due)));
    ++verdict.cases;
  }
  return verdict;
}

std::string revealMistake(const Guess& step) {
  std::u32string firstOnly = step.before;
  if (step.inSecret) firstOnly[step.due.find(step.letter)] = step.letter;
  if (step.after == firstOnly) return "first-occurrence-only";
  return step.after == masked(step.due, {&step.letter, 1}) ? "forgets-letters" : "";
}

std::optional<Fault> judgeGuess(const Guess& step, const Wording& wording,
                                const std::u32string& secret) {
  const std::string letter = toUtf8({&step.letter, 1});
  const Message right = step.inSecret ? Message::Hit : Message::Miss;
  if (const PrintedMessage* wrong = step.turn.find(step.inSecret ? Message::Miss : Message::Hit)) {
    return Fault{step.turn.piece,
                 fmt::format("{} is {}in {}, but your program printed \"{}\".", letter,
                             step.inSecret ? "" : "not ", toUtf8(secret), wrong->text()),
                 wording.say(right, {letter}), wrong->text(),
                 secret.starts_with(step.letter) ? "misses-first-position" : ""};
  }
  if (auto fault = requireMessage(step.turn, wording, right, {letter})) {
    return fault;
  }
  if (!step.after || step.after == step.due) return std::nullopt;
  const auto show = [&](const std::u32string& symbols) {
    return spaced(withSpacesOf(secret, symbols));
  };
  return Fault{
      step.turn.piece,
      fmt::format("The secret is {}. The guess {} should turn \"{}\" into \"{}\", but your "
                  "program showed \"{}\".",
                  toUtf8(secret), letter, show(step.before), show(step.due), show(*step.after)),
      show(step.due), show(*step.after), revealMistake(step)};
}

ClassicVerdict judgeReveal(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  ClassicVerdict verdict;
  for (const Guess& step : played.plainGuesses()) {
    verdict.breach = judgeGuess(step, wording, secretOf(played.game));
    verdict.cases += step.inSecret || verdict.breach ? 1 : 0;
    if (verdict.breach) break;
  }
  return verdict;
}

}  // namespace

ClassicCheck maskCheck() {
  return {.id = "classic-mask",
          .stage = Stage::Starting,
          .title = "A round opens with letters hidden, all else visible, spaced exactly.",
          .explanation =
              "Before each guess the program shows the puzzle and asks for a letter. A hidden "
              "letter is _; spaces, digits and punctuation show from the start. One space stands "
              "between each two characters and none at the end, so two words are three spaces "
              "apart. No other check looks at the puzzle's spacing.",
          .judge = judgeMask,
          .diagnoses =
              {{"puzzle-trailing-space", "leave a space after the puzzle",
                "A space follows the last character too. Spaces belong only between characters."},
               {"puzzle-not-spaced", "print the puzzle without spaces",
                "The characters are right, but nothing separates them."},
               {"word-gap", "space the gap between words differently",
                "A space in the phrase is a character like any other, with a separator on each "
                "side."},
               {"hides-non-letters", "hide characters that are not letters",
                "Only letters can be guessed. Look at how you decide which characters to hide."}},
          .isObstacle = true};
}

ClassicCheck revealCheck() {
  return {
      .id = "classic-reveal",
      .stage = Stage::Guessing,
      .title =
          "A hit is announced and fills in every occurrence; a miss is announced and "
          "fills in none.",
      .explanation =
          "Each new letter gets the message for a hit or for a miss. The next puzzle is the one "
          "before with that letter filled in wherever the secret has it, and nothing else "
          "changed.",
      .judge = judgeReveal,
      .diagnoses =
          {{"first-occurrence-only", "fill in only the first occurrence of a letter",
            "A letter can stand in the secret more than once. Look at when your search stops."},
           {"forgets-letters", "forget the letters revealed earlier",
            "Each puzzle shows only the latest guess. Look at what you keep between guesses."},
           {"misses-first-position", "overlook the first character of the secret",
            "Positions are counted from 0. Look at how you test whether the letter was found."}},
      .isObstacle = true};
}

}  // namespace hangjury::classic
