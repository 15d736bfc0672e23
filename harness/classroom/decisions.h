#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/classroom/grade.h"
#include "harness/classroom/overrides.h"

// What the rows of one student's overrides mean, one by one and beside each other.
namespace hangjury {

inline constexpr std::string_view kTotal = "total";
inline constexpr std::string_view kExtension = "extension";
inline constexpr std::string_view kAdjust = "adjust";

/// A number of points or days, or a percentage.
struct Amount {
  double number = 0;
  bool percent = false;

  std::string text() const;
};

/// "2", "+2", "-2,5" or "-10%".
std::optional<Amount> parseAmount(std::string text);

/// A row that can be used.
struct Decision {
  std::string where;
  Mark mark;
  std::optional<Amount> amount;  ///< The mark's points, or the days or change that it gives.
};

/// Rows that cannot be used add a review to `grade`, and those that repeat another a warning.
std::vector<Decision> decisionsOf(const Scorecard& card, const std::vector<Override>& rows,
                                  Grade& grade);

}  // namespace hangjury
