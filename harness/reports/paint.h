#pragma once

#include <algorithm>
#include <string>
#include <string_view>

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

}  // namespace hangjury
