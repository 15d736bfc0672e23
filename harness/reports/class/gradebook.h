#pragma once

#include <map>
#include <optional>
#include <string>

#include "harness/intake/roster.h"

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

/// A file for the course site to import. `shares` holds the part of full marks that each of
/// `Roster::entries` earned; whoever is not in it is left out. Full marks are the column's maximum,
/// or else `rubricTotal`.
std::string renderGradebook(const Roster& roster, const GradeColumn& column,
                            const std::map<size_t, double>& shares, double rubricTotal);

}  // namespace hangjury
