#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hangjury {

struct ClassicSitting {
  std::vector<std::filesystem::path> dictionaries;  ///< Empty for the built-in lists.
  std::string language = "en";
  int rounds = 10;
  std::optional<uint64_t> seed;
  bool ignoreAccents = false;
};

/// Plays classic Hangman on standard input and output.
void playClassic(const ClassicSitting& sitting);

}  // namespace hangjury
