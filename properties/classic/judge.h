#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "properties/budgets.h"
#include "properties/finding.h"
#include "reference/classic/seam.h"
#include "reference/classic/wording.h"

namespace hangjury::classic {

constexpr size_t kThoroughFactor = 10;

struct JudgeOptions {
  uint64_t seed = 0;
  bool thorough = false;  ///< `kThoroughFactor` times the games, and the time for them.
  /// No game is large, so games may take `smallGames` and `largeGames` together. `call` is for the
  /// implementation to enforce.
  Budgets budgets;
  std::map<std::string, std::string> wording;  ///< A course's own messages; see `Wording`.
  std::set<std::string> wanted;  ///< Check ids; the others are skipped. Empty means all.
};

struct Judgement {
  std::vector<Finding> findings;  ///< One for each check of `catalog()`, in that order.
  size_t games = 0;               ///< Not counting those played for shrinking.
  size_t gamesCutShort = 0;
  Wording wording;        ///< The one the program speaks.
  bool playable = false;  ///< It plays the dictionary's phrase, so transcripts can be tried.
  bool silent = false;    ///< It ends at once without a word, as a starter does.
};

/// Judges a program by its text alone, in fewer games where each needs a process. The same seed
/// plays the same games. Throws InputError for a bad `options.wording`.
Judgement judge(Implementation& implementation, const JudgeOptions& options = {});

}  // namespace hangjury::classic
