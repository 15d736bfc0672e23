// Reports render a scorecard, and compute no grade. Each format is one function (renderers.h) and
// one line in the table of formats.cpp. Before a renderer sees the scorecard, what came from the
// student is made safe to show, and the rubric's visibility is applied.
//
// The formats share their words: feedback.h says what to tell a student about a check, and a
// renderer only lays that out. So a failed `tie-break` reads the same in a terminal, on Gradescope
// and on a page. html/ holds the pages, and class/ the files that describe a whole class.
#pragma once

#include <string>
#include <vector>

#include "harness/classroom/lateness.h"
#include "harness/reports/html/student_page.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/scorecard.h"

namespace hangjury {

struct ReportOptions {
  bool color = false;
  std::string sourcePrefix;          ///< The submission's folder from the repository's root.
  std::vector<PageSource> sources;   ///< For the format that lists them.
  std::string submissionPath = ".";  ///< From that root too; the place when no file was graded.
  size_t columns = kReportColumns;   ///< The width of the text format.
  size_t rows = 0;      ///< Unless 0, the text format shows one next step in this many lines.
  std::string changes;  ///< `describeChanges`, with which that screen ends in place of the score.
  Lateness lateness;    ///< What the Gradescope format charges.
};

std::vector<std::string> formatNames();

/// The scorecard in a format. Each shows only what the checks' visibility allows.
/// Hidden checks are in none but "gradescope", which has the platform hide them.
/// Throws InputError if there is no such format.
std::string render(const std::string& format, const Scorecard& card, const ReportOptions& options);

}  // namespace hangjury
