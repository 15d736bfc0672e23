#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hangjury {

/// What the user asked for, beyond the submission.
struct GradingOptions {
  std::string rubric;  ///< A built-in name or a file; empty for the default.
  /// A stored class's own, by assignment; see `loadRubric`.
  std::map<std::string, std::string> rubricDefaults;
  std::optional<uint64_t> seed;
  bool thorough = false;
  std::vector<std::string> only;  ///< Check ids and groups; empty for all.
  std::vector<std::filesystem::path> transcripts;
  std::vector<std::filesystem::path> dictionaries;
  std::string command;  ///< The user's own adapter or console program.
  /// Whether to go on without the course's solution, leaving out what cannot then be judged.
  bool mayLackSolution = false;
};

}  // namespace hangjury
