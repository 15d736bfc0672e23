// What a single call shows by itself: an exception, a hang, a missing value. These hints hold
// whichever check the call fails.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "properties/engine/finding.h"
#include "reference/trace.h"

namespace hangjury::evil {

struct Mishap {
  std::string_view id;  ///< As a diagnosis of `runs-cleanly`; empty for one that is no crash.
  std::string_view mistake;
  std::string_view hint;
  CallEnd end;
  /// If there are any, one of them is in what the language itself said of the call.
  std::vector<std::string_view> phrases;
};

CallEnd endOf(const Outcome& call);

std::span<const Mishap> mishaps();

/// The first that fits a call, or null.
const Mishap* mishapIn(const Outcome& call);

}  // namespace hangjury::evil
