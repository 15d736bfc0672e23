#pragma once

#include <map>
#include <string>
#include <vector>

namespace hangjury {

/// One comparison between families of one size. What it leaves tied goes on to the next step.
enum class TieStep {
  Fewest,     ///< The fewest copies of the guessed letter, so a miss wins.
  Most,       ///< The most copies.
  First,      ///< The pattern that sorts first, a blank before any letter.
  Last,       ///< The pattern that sorts last.
  Rightmost,  ///< Comparing the letter's positions from the right, the later one.
};

/// Where a course has to say whether a call is refused.
enum class Situation {
  // When a game is started.
  ZeroLength,
  NegativeLength,
  NegativeMax,
  ZeroMax,
  EmptyDictionary,
  NoWord,      ///< The dictionary has words, but none of that length.
  HugeLength,  ///< The largest `int`, for which no pattern could be built.
  MissingFile,
  // Later.
  PatternWithoutWords,
  GuessWithoutWords,
  NoGuessLeft,
  Repeat,
  RepeatWhenOver,  ///< A repeat, when no guess is left either.
};

/// What a course wants in a situation.
struct Response {
  enum Kind { Accept, Refuse, Open };

  Kind kind = Open;
  /// Any of these is right: "bad-argument", "bad-state", or the name of an exception class.
  std::vector<std::string> exceptions;

  bool operator==(const Response&) const = default;
};

struct Difficulty {
  std::string name;
  int secondBestEvery = 0;  ///< With 4, guesses 4, 8, 12, ... keep the second family; 0 is never.

  bool operator==(const Difficulty&) const = default;
};

/// The points on which courses vary the game.
struct Contract {
  /// Which of several largest families is kept. Any family left at the end of the chain will do.
  std::vector<TieStep> ties{TieStep::First};
  std::string separator = " ";  ///< Between the symbols of a pattern.
  char blank = '-';
  std::map<Situation, Response> responses;  ///< Where they are not the usual ones.
  std::vector<Difficulty> difficulties;
  bool ignoresCase = false;         ///< A guess may be a capital, which counts as its small letter.
  int shortestWord = 1;             ///< Lengths from 1 to below this are open.
  bool duplicateWords = true;       ///< Whether a dictionary may hold a word twice.
  bool blankLines = false;          ///< Whether a dictionary file may hold empty lines.
  bool readOnlyDictionary = false;  ///< Whether the caller's collection can never be changed.
  bool wordsShareLines = false;     ///< Whether any white space may separate the words of a file.

  bool operator==(const Contract&) const = default;
};

}  // namespace hangjury
