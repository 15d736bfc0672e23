#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace hangjury {

/// The number that `text` spells in decimal, if that is all of the text and it fits.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
  return number;
}

}  // namespace hangjury
