#pragma once

#include <string>
#include <vector>

#include "harness/intake/submission.h"
#include "properties/engine/finding.h"

namespace hangjury {

struct CompilerErrors {
  /// Only those in the student's files, or traced back to them. Other files' text never shows.
  std::vector<Location> own;
  bool inBinding = false;  ///< Whether any came from our binding file instead.
  bool overwhelmed = false;
};

CompilerErrors readCompilerErrors(const std::string& output, const Submission& submission);

/// The first few that differ, each above its source line.
std::string listErrors(const std::vector<Location>& errors, const Submission& submission);

struct LinkerErrors {
  std::vector<std::string> undefined;  ///< Such as "Game::guess(char)"; sorted.
  std::vector<std::string> repeated;
};

/// Reads what GNU ld wrote.
LinkerErrors readLinkerErrors(const std::string& output);

}  // namespace hangjury
