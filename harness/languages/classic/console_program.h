#pragma once

#include "harness/sandbox/cell.h"
#include "reference/classic/seam.h"

namespace hangjury::classic {

/// Any program that plays classic Hangman, run on a terminal of its own for each game.
class ConsoleProgram : public Program {
 public:
  /// The cell must outlive it.
  ConsoleProgram(Cell& cell, Command command, double secondsPerLine);

  Capabilities capabilities() const override {
    return {.constructor = false, .processPerGame = true};
  }
  ConsoleRun play(const ConsoleInput& scenario) override;
  double secondsUsed() const override { return secondsUsed_; }

 private:
  ConsoleRun converse(Process& process, const ConsoleInput& scenario);

  Cell& cell_;
  Command command_;
  double secondsPerLine_;
  double secondsUsed_ = 0;
};

}  // namespace hangjury::classic
