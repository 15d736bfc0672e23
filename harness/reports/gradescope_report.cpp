#include <fmt/format.h>

#include <cmath>

#include "harness/course/points.h"
#include "harness/reports/feedback.h"
#include "harness/reports/renderers.h"
#include "harness/scorecard/json_text.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kLongestGradescopeOutput = 32'000;

OrderedJson gradescopeTest(const ScoredCheck& check) {
  OrderedJson test = {{"name", check.id + ": " + check.title}};
  if (isMereAdvice(check)) {
    test["name"] = "Advice, no points: " + check.title;
  } else {
    test["score"] = jsonNumber(check.score);
    test["max_score"] = jsonNumber(check.maxScore);
    test["status"] = check.status == Status::Pass ? "passed" : "failed";
  }
  test["output"] = shortened(feedbackOn(check), kLongestGradescopeOutput);
  test["tags"].push_back(check.group);
  return test;
}

std::string latenessTitle(const Lateness& lateness) {
  if (!lateness.problem.empty()) return "HELD FOR THE STAFF: this score is not final";
  return fmt::format("Late by {}, which costs {}% of the score earned",
                     counted(lateness.days, "day"), pointsText(lateness.percent));
}

OrderedJson latenessTest(const Lateness& lateness) {
  return {{"name", latenessTitle(lateness)},
          {"status", "failed"},
          {"output", lateness.problem.empty()
                         ? "It came in on " + readableText(lateness.submitted.value()) + "."
                         : lateness.problem + " Ask the course staff to decide on the grade."}};
}

}  // namespace

std::string gradescopeReport(const Scorecard& whole, const ReportOptions& options) {
  const Scorecard card = studentView(whole);
  const bool graderFailed = card.status == Grading::GraderError;
  OrderedJson tests = OrderedJson::array();
  Hundredths score = graderFailed ? 0 : toHundredths(whole.score);
  std::string overview = overviewOf(card);
  if (const Lateness& late = options.lateness; late.days > 0 || !late.problem.empty()) {
    // Gradescope cannot hold work, so that gets the score at which `accept` would release it.
    const Hundredths penalty = std::llround(static_cast<double>(score) * late.percent / 100);
    score -= penalty;
    overview = latenessTitle(late) + ". The score below is before lateness.\n" + overview;
    tests.push_back(latenessTest(late));
    // The points would give away a total that is hidden.
    if (!hidesChecks(whole)) tests.back()["score"] = jsonNumber(toPoints(-penalty));
  }
  if (graderFailed) {
    // Gradescope shows nothing unless there is a score, so the zero is disowned in plain sight.
    tests.push_back({{"name", "GRADER ERROR: this is not a grade"},
                     {"status", "failed"},
                     {"output", shortened(whyNotGraded(card), kLongestGradescopeOutput)}});
  } else {
    for (const ScoredCheck* check : listedChecks(card)) tests.push_back(gradescopeTest(*check));
    // While a test is hidden, Gradescope also hides the total.
    for (const ScoredCheck* check : hidesChecks(whole) ? listedChecks(whole) : CheckList()) {
      if (check->visibility != Visibility::Hidden) continue;
      tests.push_back(gradescopeTest(*check));
      tests.back()["visibility"] = "after_due_date";
    }
  }
  return jsonText({{"score", jsonNumber(toPoints(score))},
                   {"output", shortened(overview, kLongestGradescopeOutput)},
                   {"output_format", "text"},
                   {"test_output_format", "text"},
                   {"test_name_format", "text"},
                   {"visibility", "visible"},
                   {"stdout_visibility", "hidden"},
                   {"execution_time", jsonNumber(std::ceil(card.run.seconds))},
                   {"extra_data",
                    {{"status", spelling(card.status)},
                     {"max_score", jsonNumber(whole.maxScore)},
                     {"late_problem", options.lateness.problem}}},
                   {"tests", tests}});
}

}  // namespace hangjury
