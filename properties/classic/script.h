#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hangjury::classic {

constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What a game is played to find out. Each kind but the first adds one thing to a plain game, and
/// is compared with the program's own plain game, so that no bug is charged twice.
enum class Focus {
  Plain,    ///< One round of distinct capital letters.
  Invalid,  ///< With lines that are not one letter.
  Repeat,   ///< With letters typed again.
  Case,     ///< With lower case in the guesses or in the dictionary.
  Rounds,   ///< With several rounds.
  Draw,     ///< With a dictionary of several phrases, or none. Never generated.
};

/// A game whose secret is known.
struct Script {
  Focus focus = Focus::Plain;
  std::string phrase;
  int rounds = 1;
  std::vector<std::string> typed;

  bool operator==(const Script&) const = default;
};

/// Scripts come in batches that hold every focus, and cost about 13 games each. The first four
/// batches cover every boundary in the rules whatever the seed.
constexpr size_t kScriptsPerBatch = 8;

std::vector<Script> generateScripts(uint64_t seed, size_t batches);

/// Gives one smaller script after another, without the first `skipped` of them.
std::function<std::optional<Script>()> smallerScripts(const Script& script, size_t skipped);

/// A typed line for each character, and all of them so many times over.
std::vector<std::string> oneALine(std::string_view letters, size_t times = 1);

}  // namespace hangjury::classic
