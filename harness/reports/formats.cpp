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

struct ReportFormat {
  std::string_view name;
  std::string (*draw)(const Scorecard&, const ReportOptions&);
  bool forInstructors = false;  ///< It is given the whole scorecard, not the student's view.
};

std::string jsonReport(const Scorecard& card, const ReportOptions&) { return toJson(card); }

constexpr ReportFormat kReportFormats[] = {
    {.name = "text", .draw = textReport},
    {.name = "json", .draw = jsonReport, .forInstructors = true},
    {.name = "junit", .draw = junitReport},
    {.name = "sarif", .draw = sarifReport},
    {.name = "github", .draw = githubReport},
    {.name = "markdown", .draw = markdownReport},
    {.name = "html", .draw = htmlReport},
    {.name = "gradescope", .draw = gradescopeReport},
    {.name = "prairielearn", .draw = prairieLearnReport},
    {.name = "autolab", .draw = autolabReport},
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
    return known.draw(known.forInstructors ? card : withPrintableText(studentView(card)), options);
  }
  throw InputError(fmt::format("there is no format `{}`; did you mean `{}`?", printableLine(format),
                               nearest(format, formatNames())));
}

}  // namespace hangjury
