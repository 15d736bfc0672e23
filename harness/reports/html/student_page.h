#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/grade.h"
#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// A file to list on a student's page. `path` is spelt as in the scorecard's locations.
struct PageSource {
  std::string path;
  std::string text;
};

/// What a student's page shows beside the scorecard.
struct StudentPageExtras {
  std::vector<PageSource> sources;
  std::string name;  ///< The submission's id is shown when this is empty.
  bool late = false;
  std::vector<Mark> marks;
  std::optional<double> finalScore;  ///< After the marks, out of the scorecard's maximum.
};

/// One self-contained HTML file. Pass the full scorecard: the page shows only its `studentView`.
std::string renderStudentPage(const Scorecard& card, const StudentPageExtras& extras);

}  // namespace hangjury
