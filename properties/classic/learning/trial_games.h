#pragma once

#include "reference/classic/seam.h"

namespace hangjury::classic {

/// No program has this phrase of its own, and hardly one of its length.
constexpr std::string_view kTrialPhrase = "XJQXJQXJQXJQXJQXJQXJQXH";

/// The games that find out how to play with a program. No check judges them.
class TrialGames {
 public:
  explicit TrialGames(Program& program) : program_(program), start_(program.secondsUsed()) {}

  /// Plays one phrase, answering the menu if one was found. Tries again if the program breaks down
  /// at its draw, and gives an empty run once it has hung or crashed too often.
  ConsoleRun play(std::string_view phrase, std::vector<std::string> typed, int rounds = 1);

  /// Looks for a question that the program asks before a round, and for an answer to it.
  void findMenu();

  /// The question, if it offers a choice. Any other question is the program's fault.
  Menu menuOfChoices() const { return offersChoice_ ? menu_ : Menu{}; }

  /// Whether the program plays the dictionary's phrase every time, whatever its words are. One that
  /// mixes in other secrets is tried until that has all but surely shown.
  bool controlsSecret();

  /// Whether games are cheap enough to be repeated, for what a program leaves to chance.
  bool canRepeat() const;

 private:
  ConsoleRun playOnce(ConsoleInput input);

  Program& program_;
  double start_;
  int breakdowns_ = 0;
  Menu menu_;
  bool offersChoice_ = false;
};

}  // namespace hangjury::classic
