#pragma once

#include <map>
#include <string>

#include "harness/reports/class/grade_column.h"

namespace hangjury {

/// A file for the course site to import. `shares` holds the part of full marks that each of
/// `Roster::entries` earned; whoever is not in it is left out. Full marks are the column's maximum,
/// or else `rubricTotal`.
std::string renderGradebook(const Roster& roster, const GradeColumn& column,
                            const std::map<size_t, double>& shares, double rubricTotal);

}  // namespace hangjury
