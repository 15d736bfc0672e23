#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// What grades.csv tells of a student beside the scorecard.
struct GradesRow {
  std::string id;
  std::string name;
  std::optional<bool> late = false;  ///< Nothing if the download does not tell.
  std::optional<double> finalScore;  ///< After overrides, out of the scorecard's maximum.
  std::optional<double> grade;       ///< The same, out of the rubric's total.
};

/// grades.csv, built one student at a time. It has a column for each check that applies to anyone.
class GradesTable {
 public:
  void add(const GradesRow& row, const Scorecard& card);
  std::string render() const;

 private:
  std::vector<std::string> checks_;
  /// Each as written so far, and how many of `checks_` there were then.
  std::vector<std::pair<std::string, size_t>> lines_;
};

}  // namespace hangjury
