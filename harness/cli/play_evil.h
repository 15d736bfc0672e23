#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/cli/grading_flags.h"
#include "harness/cli/subcommand.h"

namespace hangjury {

struct EvilSitting {
  std::string path;                                 ///< A submission; empty for the reference.
  std::vector<std::filesystem::path> dictionaries;  ///< Joined into one; empty for the default.
  bool showCount = false;
  bool explain = false;
  GradingFlags flags;
};

/// Plays Evil Hangman on standard input and output. Fails if the submission stops the game, or if
/// `explain` finds that it breaks a rule.
ExitStatus playEvil(const EvilSitting& sitting);

}  // namespace hangjury
