#include "harness/reports/feedback.h"
#include "harness/reports/renderers.h"
#include "harness/scorecard/json_text.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

/// Escapes can more than double a text, and the whole file must stay under 1 MiB.
constexpr size_t kPrairieLearnFeedback = 250'000;
constexpr size_t kPrairieLearnOverview = 16'000;

OrderedJson prairieLearnTests(const Scorecard& card) {
  size_t withFeedback = 1;
  for (const ScoredCheck& check : card.checks) {
    if (!feedbackOn(check).empty()) ++withFeedback;
  }
  OrderedJson tests = OrderedJson::array();
  for (const ScoredCheck* check : listedChecks(card)) {
    tests.push_back(
        {{"name", shortened(check->id, 200)},
         {"description", shortened(check->title, 400)},
         {"points", jsonNumber(check->score)},
         {"max_points", jsonNumber(check->maxScore)},
         {"output", shortened(feedbackOn(*check), kPrairieLearnFeedback / withFeedback)}});
  }
  return tests;
}

}  // namespace

std::string prairieLearnReport(const Scorecard& card, const ReportOptions&) {
  const std::string overview = shortened(overviewOf(card), kPrairieLearnOverview);
  if (card.status != Grading::Graded && card.status != Grading::NotBuilt) {
    // No code was judged, so no score is recorded and no attempt is used up.
    return jsonText({{"gradable", false},
                     {"format_errors", shortened(whyNotGraded(card), kPrairieLearnOverview)},
                     {"message", overview}});
  }
  return jsonText({{"gradable", true},
                   {"score", jsonNumber(card.maxScore > 0 ? card.score / card.maxScore : 0)},
                   {"message", overview},
                   {"tests", prairieLearnTests(card)}});
}

}  // namespace hangjury
