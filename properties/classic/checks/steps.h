#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/classic/reading/reading.h"

namespace hangjury::classic {

/// One new letter in the first round of a game, with the program's own state around it. Puzzles
/// are their symbols alone, without spaces, in upper case and with `_` for a hidden letter.
struct Guess {
  const Turn& turn;
  char32_t letter;
  bool inSecret;
  bool countedAsMiss;     ///< By what the program announced; failing that, by the secret.
  std::u32string misses;  ///< All counted so far, this one included.
  std::u32string before;
  std::u32string due;  ///< `before` with this letter filled in.
  std::optional<std::u32string> after;
  bool allGuessed;  ///< Every letter of the secret has been typed.
};

/// The phrase of a game whose dictionary has only one, in upper case.
std::u32string secretOf(const ObservedGame& game);

/// The letters of a text, in upper case.
std::u32string lettersOf(std::u32string_view text);

/// The puzzle with only the letters in `guessed` showing, not yet spaced.
std::u32string masked(std::u32string secret, std::u32string_view guessed = {});

/// How many letters, hidden or shown, the round's first puzzle has.
size_t lettersInPuzzle(const RoundSeen& round);

/// The letters of the answer told at the round's end; empty unless one was clearly told.
std::u32string answerTold(const RoundSeen& round);

/// Whether a typed line is no letter, or one of the lines that were accepted before it.
bool mustBeRefused(const std::string& typed, const std::vector<std::string>& accepted);

/// The steps of the first round, up to the first line that was refused, should have been refused
/// or broke the program. None if the first puzzle does not fit the secret.
std::vector<Guess> guessesOf(const ObservedGame& game);

}  // namespace hangjury::classic
