#pragma once

#include <string>

#include "harness/reports/formats.h"

namespace hangjury {

// One function a format, each in a file of its own. Call them through `render`, which first takes
// the student's view of the scorecard and makes its text printable.

/// For a terminal or a log: failures first, passes folded, the score last.
std::string textReport(const Scorecard& card, const ReportOptions& options);

/// What `textReport` gives on one screen: the stages, the failure to mend first, and a line for
/// each other.
std::string screenReport(const Scorecard& card, const ReportOptions& options);

/// GitHub's Markdown, under the 1 MiB that a job summary may hold.
std::string markdownReport(const Scorecard& card, const ReportOptions& options);

/// The student's page, with the sources in `options`.
std::string htmlReport(const Scorecard& card, const ReportOptions& options);

/// JUnit XML: a suite for each group and a case for each check.
std::string junitReport(const Scorecard& card, const ReportOptions& options);

/// SARIF 2.1.0, for code scanning.
std::string sarifReport(const Scorecard& card, const ReportOptions& options);

/// Workflow commands that annotate the student's lines.
std::string githubReport(const Scorecard& card, const ReportOptions& options);

/// Gradescope's results.json.
std::string gradescopeReport(const Scorecard& card, const ReportOptions& options);

/// PrairieLearn's results.json, under its 1 MiB.
std::string prairieLearnReport(const Scorecard& card, const ReportOptions& options);

/// The text report, then Autolab's line of scores, with a problem for each group that has points.
std::string autolabReport(const Scorecard& card, const ReportOptions& options);

}  // namespace hangjury
