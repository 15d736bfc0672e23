#pragma once

#include <cstdlib>
#include <string_view>

#include "reference/support/printable.h"

namespace hangjury {

/// Ends the run as a crash does, so that libFuzzer keeps the input.
inline void require(bool condition) {
  if (!condition) std::abort();
}

inline void requireSafeToShow(std::string_view text) {
  require(text.size() < 1000 && text == printableLine(text));
}

}  // namespace hangjury
