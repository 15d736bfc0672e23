#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/classroom/classroom.h"
#include "harness/classroom/gradebook.h"

namespace hangjury {

/// One row of a comma-separated file. A cell that a spreadsheet would run as a formula gets an
/// apostrophe in front.
std::string csvLine(const std::vector<std::string>& cells);

/// With the byte-order mark by which Excel knows UTF-8, unless the text is ASCII.
std::string forSpreadsheets(const std::string& text);

/// grades.csv, built one student at a time. After the columns that it always has come those that
/// apply to anyone: the section, lateness, the checks, the manual items and who decided.
class GradesTable {
 public:
  void add(const StudentResult& result);
  std::string render() const;

 private:
  using NamedCells = std::vector<std::pair<std::string, std::string>>;

  void addLine(std::vector<std::string> cells, const NamedCells& further);

  std::vector<std::string> further_;  ///< The headings of the columns that come and go.
  /// Each as written so far, and how many of `further_` there were then.
  std::vector<std::pair<std::string, size_t>> lines_;
};

/// gradebook.csv, in the form that the roster's site imports.
std::string renderGradebook(const Gradebook& book);

}  // namespace hangjury
