#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "harness/scorecard/outline.h"

namespace hangjury {

/// ANSI styles, as the parameters of their escape sequences.
namespace ink {
inline constexpr std::string_view kBold = "1";
inline constexpr std::string_view kRed = "1;31";
inline constexpr std::string_view kGreen = "1;32";
inline constexpr std::string_view kYellow = "1;33";
inline constexpr std::string_view kCyan = "1;36";
}  // namespace ink

/// `text` with its first `length` bytes in `style`, or unchanged when `color` is off.
inline std::string painted(std::string text, std::string_view style, bool color,
                           size_t length = std::string::npos) {
  if (!color) return text;
  text.insert(std::min(length, text.size()), "\x1b[0m");
  return "\x1b[" + std::string(style) + "m" + text;
}

inline std::string_view inkOf(const Problem& problem) {
  if (problem.kind == Problem::Kind::Advice) return ink::kCyan;
  const bool fails = problem.kind != Problem::Kind::Blocked && !isKnown(problem.check());
  return fails ? ink::kRed : ink::kYellow;
}

}  // namespace hangjury
