#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/intake/submission.h"
#include "harness/scorecard/marks.h"

namespace hangjury {

/// A file to list on a student's page. `path` is spelt as in the scorecard's locations.
struct PageSource {
  std::string path;
  std::string text;
};

/// The student's own files, without the stand-ins.
std::vector<PageSource> pageSourcesOf(const Submission& submission);

/// What a student's page shows beside the scorecard.
struct StudentPageExtras {
  std::vector<PageSource> sources;
  std::string name;     ///< The submission's id is shown when this is empty.
  std::string partner;  ///< The student whose work this is, if it is another's.
  bool late = false;
  std::vector<Mark> marks;
  std::optional<double> finalScore;  ///< After the marks, out of `classMaximum`.
  bool pending = false;              ///< A person has yet to decide the score.
  std::vector<ScoreLine> scoreLines;
  std::string fixDifference;
  bool isPractice = false;  ///< No person will look at this work.
};

/// One self-contained HTML file. Pass the full scorecard: the page shows only its `studentView`.
std::string renderStudentPage(const Scorecard& card, const StudentPageExtras& extras);

}  // namespace hangjury
