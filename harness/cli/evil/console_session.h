#pragma once

#include <functional>
#include <iosfwd>
#include <optional>

#include "golden/recorder.h"

namespace hangjury {

/// A person, or a script, at the console game of Evil Hangman.
struct ConsoleSession {
  std::istream& keyboard;
  std::ostream& screen;
  bool echo = false;  ///< Show what was typed, which a terminal does by itself.
  double secondsPerCall = 10;
  /// Gives text to show after a guess has been recorded, or at the start for no guess.
  std::function<std::string(const Recorder&)> comment;
  /// Gives text to show when the implementation has stopped the game.
  std::function<std::string(const Recorder&)> explainStop;

  /// Asks for the length and the maximum until they make sense, then plays until the game or the
  /// input ends. Gives nothing if the input ends before the game has begun.
  std::optional<ConsoleOutput> play(ConsoleGame game, Implementation& implementation);

  /// As `play`, but reads the guesses first and plays once, without showing the game.
  std::optional<ConsoleOutput> playScript(ConsoleGame game, Implementation& implementation,
                                          size_t mostGuesses);

 private:
  bool askSetup(ConsoleGame& game);
  std::optional<std::string> readGuess();
  std::optional<std::string> readWord();
  std::optional<int> askNumber(std::string_view prompt, int least);
};

}  // namespace hangjury
