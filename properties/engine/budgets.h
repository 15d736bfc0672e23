#pragma once

namespace hangjury {

/// Seconds on the submission's clock: CPU time, plus time with no runnable thread.
struct Budgets {
  double compile = 4;
  double call = 0.5;  ///< One call in a small game.
  double smallGames = 5;
  double largeGames = 8;
  double shrinking = 2;

  bool operator==(const Budgets&) const = default;
};

}  // namespace hangjury
