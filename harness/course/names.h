// The words that rubrics and scorecards share.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/contract.h"

namespace hangjury {

/// The groups of checks, in the order of reports.
inline constexpr std::array<std::string_view, 7> kCheckGroups = {
    "build", "behavior", "transcript", "test", "style", "advice", "reflection"};

/// How much of a check's outcome students see.
enum class Visibility { All, Hint, Verdict, Hidden };

/// How files spell the values of an enumeration, in its order.
inline std::vector<std::string> spellings(Visibility) {
  return {"all", "hint", "verdict", "hidden"};
}
inline std::vector<std::string> spellings(TieStep) {
  return {"fewest", "most", "first", "last", "rightmost"};
}

template <typename Enum>
std::string spelling(Enum value) {
  return spellings(value).at(static_cast<size_t>(value));
}

/// The value that `name` spells, if any.
template <typename Enum>
std::optional<Enum> spelt(std::string_view name) {
  const std::vector<std::string> names = spellings(Enum{});
  for (size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace hangjury
