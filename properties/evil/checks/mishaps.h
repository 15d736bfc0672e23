// What a single call shows by itself: an exception, a hang, a missing value. These hints hold
// whichever check the call fails.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "reference/trace.h"

namespace hangjury::evil {

struct Mishap {
  std::string_view id;  ///< As a diagnosis of `runs-cleanly`; empty for one that is no crash.
  std::string_view mistake;
  std::string_view hint;
  Result result;
  std::vector<std::string_view> phrases;  ///< One of them is in the outcome's text.
};

std::span<const Mishap> mishaps();

/// The first that fits a call, or null.
const Mishap* mishapIn(const Outcome& call);

}  // namespace hangjury::evil
