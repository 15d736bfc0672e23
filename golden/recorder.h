#pragma once

#include <string>

#include "reference/evil/console_game.h"

namespace hangjury {

/// A console game in progress, one guess at a time. Each new letter replays the game so far, so it
/// works on any implementation.
class Recorder {
 public:
  Recorder(ConsoleGame game, Implementation& implementation, double secondsPerCall);

  /// Types a word at the guess prompt.
  void type(std::string word);

  const ConsoleGame& game() const { return game_; }
  const Scenario& scenario() const { return scenario_; }
  const Trace& trace() const { return trace_; }

  /// The log so far.
  const ConsoleOutput& output() const { return output_; }

 private:
  void replayGame();

  ConsoleGame game_;
  Implementation& implementation_;
  double secondsPerCall_;
  Scenario scenario_;
  Trace trace_;
  ConsoleOutput output_;
};

}  // namespace hangjury
