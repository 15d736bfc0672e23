#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// A file to list on a student's page. `path` is spelt as in the scorecard's locations.
struct PageSource {
  std::string path;
  std::string text;
};

/// A correction or a mark given by a person.
struct PageMark {
  std::string check;             ///< A check's id, or "total".
  std::optional<double> points;  ///< What that now earns; none for a mere comment.
  std::string comment;
  std::string who;
};

/// What a student's page shows beside the scorecard.
struct StudentPageExtras {
  std::vector<PageSource> sources;
  std::string name;  ///< The submission's id is shown when this is empty.
  bool late = false;
  std::vector<PageMark> marks;
  std::optional<double> finalScore;  ///< After the marks, out of the scorecard's maximum.
};

/// One self-contained HTML file. Pass the full scorecard: the page shows only its `studentView`.
std::string renderStudentPage(const Scorecard& card, const StudentPageExtras& extras);

}  // namespace hangjury
