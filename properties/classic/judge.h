// Classic Hangman, as the engine's second user.
//
// A program is judged by its text alone. A `Script` (script.h) is a known secret and the lines to
// type. The `ConsoleRunner` plays it, and reading/ finds the game's messages in what was printed,
// slips and all. Each check in checks/ then gives one verdict on the played script. Every script
// but a plain one adds one thing, such as repeats, and is compared with the same program's plain
// game, so that no bug is charged twice.
//
// Before all that, a few trial games (learning/) find out whether the program plays the secret it
// is given, whether it has a menu, and how it words its messages.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "properties/engine/budgets.h"
#include "properties/engine/catalog.h"
#include "properties/engine/judgement.h"
#include "reference/classic/seam.h"
#include "reference/classic/wording.h"

namespace hangjury::classic {

constexpr size_t kThoroughFactor = 10;

struct ClassicOptions {
  uint64_t seed = 0;
  bool thorough = false;  ///< Many more games, and `kThoroughFactor` times the time.
  /// No game is large, so games may take `smallGames` and `largeGames` together. `call` is for the
  /// program's adapter to enforce.
  Budgets budgets;
  std::map<std::string, std::string> wording;  ///< A course's own messages; see `Wording`.
  WantsCheck wants = wantsEveryCheck;
  std::string source;       ///< The program's text, if it is at hand; see `learnMessages`.
  bool statistics = false;  ///< Whether the course sets that exercise; see exercises/.
  bool categories = false;
};

struct ClassicJudgement : Judgement {
  Wording wording;        ///< The course's, in the language nearest to the program's.
  bool playable = false;  ///< It plays the dictionary's phrase, so transcripts can be tried.
  bool silent = false;    ///< It ends at once without a word, as a starter does.
  Menu menu;              ///< How to get past its choice of category, if it has one.
  std::string whyHeld;    ///< Why only a person can grade it, if so.
  std::vector<std::string> doubts;  ///< Why a person should look at the grade, if so.
};

/// Plays fewer games where each needs a process. The same seed plays the same games. Throws
/// InputError for a bad `options.wording`.
ClassicJudgement judge(Program& program, const ClassicOptions& options = {});

/// The behavior checks of classic Hangman and their diagnoses.
Catalog catalog();

}  // namespace hangjury::classic
