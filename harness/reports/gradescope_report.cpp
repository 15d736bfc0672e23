#include "harness/reports/feedback.h"
#include "harness/reports/renderers.h"
#include "harness/scorecard/json_text.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/printable.h"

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

}  // namespace

std::string gradescopeReport(const Scorecard& whole, const ReportOptions&) {
  const Scorecard card = studentView(whole);
  const bool graderFailed = card.status == Grading::GraderError;
  OrderedJson tests = OrderedJson::array();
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
  return jsonText({{"score", jsonNumber(graderFailed ? 0 : whole.score)},
                   {"output", shortened(overviewOf(card), kLongestGradescopeOutput)},
                   {"output_format", "text"},
                   {"test_output_format", "text"},
                   {"test_name_format", "text"},
                   {"visibility", "visible"},
                   {"stdout_visibility", "hidden"},
                   {"execution_time", jsonNumber(std::ceil(card.run.seconds))},
                   {"extra_data",
                    {{"status", spelling(card.status)}, {"max_score", jsonNumber(whole.maxScore)}}},
                   {"tests", tests}});
}

}  // namespace hangjury
