#pragma once

#include <optional>
#include <string>

#include "harness/intake/roster/roster.h"

namespace hangjury {

/// Where in a roster the grades go.
struct GradeColumn {
  std::string heading;
  std::optional<size_t> index;    ///< Nothing for a column that is to be added.
  std::optional<double> maximum;  ///< The points possible, if the roster states them.
  bool decimalComma = false;
  bool capped = false;  ///< The site takes no grade above `maximum`.
};

/// The column that `named` names, or else the one that can only be meant, or else a new one.
/// Throws InputError if the name fits no single column, or a worksheet has none for grades.
GradeColumn findGradeColumn(const Roster& roster, const std::string& named);

}  // namespace hangjury
