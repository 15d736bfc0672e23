#pragma once

#include <string>

namespace hangjury {

/// One small edit that the grader made to its own copy of the work, as the rubric's `mend` allows.
struct Mend {
  std::string check;  ///< The one that pays for the slip: `compiles` or `interface`.
  std::string file;   ///< As handed in.
  int line = 0;
  std::string removed;
  std::string inserted;
  std::string message;  ///< The slip, as a sentence.

  bool operator==(const Mend&) const = default;
};

}  // namespace hangjury
