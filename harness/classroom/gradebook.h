#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/intake/roster/roster.h"

namespace hangjury {

/// Where in a roster the grades go.
struct GradeColumn {
  std::string heading;
  std::optional<size_t> index;    ///< Nothing for a column that is to be added.
  std::optional<double> maximum;  ///< The points possible, if the roster states them.
  bool decimalComma = false;
};

/// The column that `named` names, or else the one that can only be meant, or else a new one.
/// Throws InputError, saying what to do, if the column is in doubt or cannot take points.
GradeColumn findGradeColumn(const Roster& roster, const std::string& named);

/// The grades that a course site is to import.
struct Gradebook {
  Roster roster;
  GradeColumn column;
  double fullMarks = 0;              ///< The column's maximum, or else the rubric's total.
  std::map<size_t, double> grades;   ///< By position in `Roster::entries`. Held work has none.
  std::vector<std::string> capped;   ///< A line for each grade that the site's maximum cut down.
  std::vector<std::string> excused;  ///< Those whom the site excuses, and who so have no grade.
};

/// `shares` holds the part of full marks that entries of the roster earned. Throws as
/// `findGradeColumn`.
Gradebook fillGradebook(const Roster& roster, const std::string& named,
                        const std::map<size_t, double>& shares, double rubricTotal);

}  // namespace hangjury
