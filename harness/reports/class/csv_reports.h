#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/classroom/classroom.h"

namespace hangjury {

/// One row of a comma-separated file. A cell that a spreadsheet would run as a formula gets an
/// apostrophe in front.
std::string csvLine(const std::vector<std::string>& cells);

/// grades.csv, built one student at a time. It has a column for each check that applies to anyone.
class GradesTable {
 public:
  void add(const StudentResult& result);
  std::string render() const;

 private:
  std::vector<std::string> checks_;
  /// Each as written so far, and how many of `checks_` there were then.
  std::vector<std::pair<std::string, size_t>> lines_;
};

/// gradebook.csv, in the form that the roster's site imports.
std::string renderGradebook(const Gradebook& book);

}  // namespace hangjury
