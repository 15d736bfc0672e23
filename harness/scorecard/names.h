#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/scorecard/scorecard.h"
#include "reference/contract.h"

namespace hangjury {

/// The groups of checks, in the order of reports.
inline constexpr std::array<std::string_view, 6> kCheckGroups = {"build", "behavior", "transcript",
                                                                 "style", "advice",   "reflection"};

/// "Evil Hangman" for "evil".
inline std::string assignmentTitle(const std::string& assignment) {
  if (assignment == "evil") return "Evil Hangman";
  return assignment == "classic" ? "Classic Hangman" : assignment;
}

/// How scorecards and rubrics spell the values of an enumeration, in its order.
inline std::vector<std::string> spellings(Status) { return {"pass", "fail", "blocked", "skipped"}; }
inline std::vector<std::string> spellings(Visibility) { return {"all", "hint", "verdict"}; }
inline std::vector<std::string> spellings(Novelty) { return {"new", "known"}; }
inline std::vector<std::string> spellings(TieRule) {
  return {"first-pattern", "fewest-revealed", "any"};
}
inline std::vector<std::string> spellings(Grading) {
  return {"graded", "not-built", "not-found", "ambiguous", "refused", "grader-error"};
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
