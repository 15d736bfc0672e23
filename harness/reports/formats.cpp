#include "harness/reports/formats.h"

#include <fmt/format.h>

#include "harness/reports/foreign_text.h"
#include "harness/reports/renderers.h"
#include "harness/scorecard/scorecard_json.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

Scorecard shownToStudents(Scorecard card) {
  return withPrintableText(studentView(std::move(card)));
}

/// For the formats that are made on one person's machine and read by another.
Scorecard servedToStudents(Scorecard card) {
  return shownToStudents(withoutHostDetails(std::move(card)));
}

/// Gradescope does its own hiding.
Scorecard servedWhole(Scorecard card) {
  return withPrintableText(withoutHostDetails(std::move(card)));
}

struct ReportFormat {
  std::string_view name;
  std::string (*draw)(const Scorecard&, const ReportOptions&);
  Scorecard (*view)(Scorecard) = shownToStudents;  ///< What it is given of the scorecard.
};

std::string jsonReport(const Scorecard& card, const ReportOptions&) { return toJson(card); }

constexpr ReportFormat kReportFormats[] = {
    {.name = "text", .draw = textReport},
    {.name = "json", .draw = jsonReport, .view = studentView},
    {.name = "junit", .draw = junitReport},
    {.name = "sarif", .draw = sarifReport},
    {.name = "github", .draw = githubReport},
    {.name = "markdown", .draw = markdownReport},
    {.name = "html", .draw = htmlReport, .view = servedToStudents},
    {.name = "gradescope", .draw = gradescopeReport, .view = servedWhole},
    {.name = "prairielearn", .draw = prairieLearnReport, .view = servedToStudents},
    {.name = "autolab", .draw = autolabReport, .view = servedToStudents},
};

}  // namespace

std::vector<std::string> formatNames() {
  std::vector<std::string> names;
  for (const ReportFormat& format : kReportFormats) names.emplace_back(format.name);
  return names;
}

std::string render(const std::string& format, const Scorecard& card, const ReportOptions& options) {
  for (const ReportFormat& known : kReportFormats) {
    if (known.name != format) continue;
    return known.draw(known.view(card), options);
  }
  throw InputError(fmt::format("there is no format `{}`; did you mean `{}`?", printableLine(format),
                               nearest(format, formatNames())));
}

}  // namespace hangjury
