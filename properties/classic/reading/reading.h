#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/classic/reading/recognizer.h"
#include "reference/classic/seam.h"

namespace hangjury::classic {

/// What a program printed from one read to the next, as far as it belongs to one round.
struct Turn {
  size_t piece = 0;   ///< Its place in the trace's output: how many lines had been read.
  std::string typed;  ///< The line it answers; empty for the opening of a round.
  std::vector<PrintedMessage> messages;
  bool endsRound = false;  ///< With a verdict or without.
  bool cutShort = false;   ///< The program broke down before the turn was over.

  /// The last such message, or null.
  const PrintedMessage* find(Message message) const;
};

struct RoundSeen {
  Turn opening;
  std::vector<Turn> turns;

  const Turn& last() const { return turns.empty() ? opening : turns.back(); }
};

/// A trace, read as a game.
struct ObservedGame {
  ConsoleInput scenario;
  ConsoleRun trace;
  std::vector<RoundSeen> rounds;
  std::optional<PrintedMessage> goodbye;  ///< After the last round.
  std::optional<size_t> earlyGoodbye;     ///< The piece in which a round followed a goodbye.
  std::optional<size_t> strayRead;  ///< The first piece after which it read outside any round.
  bool playedOn = false;  ///< It gave the last round's verdict, then went on with that round.

  /// Whether that round, counted from 0, got as far as showing a puzzle.
  bool opens(size_t round) const;
};

ObservedGame readGame(ConsoleInput scenario, ConsoleRun trace, Recognizer& recognizer);

}  // namespace hangjury::classic
