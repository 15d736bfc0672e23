#pragma once

#include <string>
#include <vector>

#include "harness/reports/html/student_page.h"
#include "harness/scorecard/scorecard.h"

namespace hangjury {

struct ReportOptions {
  bool color = false;
  std::string sourcePrefix;          ///< The submission's folder from the repository's root.
  std::vector<PageSource> sources;   ///< For the format that lists them.
  std::string submissionPath = ".";  ///< From that root too; the place when no file was graded.
};

std::vector<std::string> formatNames();

/// The scorecard in a format. All but "json" show only what the checks' visibility allows.
/// Hidden checks are in none but "gradescope", which has the platform hide them.
/// Throws InputError if there is no such format.
std::string render(const std::string& format, const Scorecard& card, const ReportOptions& options);

}  // namespace hangjury
