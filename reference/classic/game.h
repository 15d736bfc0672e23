#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

#include "reference/classic/dictionary.h"
#include "reference/classic/wording.h"

namespace hangjury::classic {

struct GameOptions {
  Wording wording;
  int rounds = 10;
  uint64_t seed = 0;  ///< The same seed draws the same secrets.
  bool colors = true;
  bool ignoreAccents = false;
  bool showTally = false;     ///< Wins and losses, after each round.
  bool showCategory = false;  ///< Under each round's number.
};

struct Tally {
  int wins = 0;
  int losses = 0;

  bool operator==(const Tally&) const = default;
};

/// Plays the console game, to the last round or the end of `in`. Every phrase of every category is
/// equally likely in each round. Throws InputError if there is no phrase or no round to play.
Tally playGame(const std::vector<Category>& categories, const GameOptions& options,
               std::istream& in, std::ostream& out);

/// One round, from its first puzzle to its verdict. Whether it was won; nothing if `in` ends first.
std::optional<bool> playRound(std::string_view phrase, const GameOptions& options, std::istream& in,
                              std::ostream& out);

}  // namespace hangjury::classic
