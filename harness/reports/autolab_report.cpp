#include <fmt/format.h>

#include "harness/course/points.h"
#include "harness/reports/renderers.h"
#include "harness/scorecard/names.h"
#include "reference/support/strings.h"

namespace hangjury {

std::string autolabReport(const Scorecard& card, const ReportOptions&) {
  std::string feedback = textReport(card, {});
  // Autolab cannot be told that there is no grade: without a line of scores it releases a 0.
  if (card.status == Grading::GraderError) {
    return feedback +
           "\nAutolab will show a 0 for this hand-in. That 0 is not your grade.\n"
           "Hand the work in again, and tell the course staff if you see this twice.\n";
  }

  std::vector<std::string> scores;
  for (const std::string_view group : kCheckGroups) {
    double score = 0;
    double maxScore = 0;
    for (const ScoredCheck& check : card.checks) {
      if (check.group != group) continue;
      score += check.score;
      maxScore += check.maxScore;
    }
    if (maxScore > 0) scores.push_back(fmt::format(R"("{}":{})", group, pointsText(score)));
  }
  if (scores.empty()) scores.emplace_back(R"("build":0)");  // Autolab refuses an empty table.
  return feedback + "\n{\"scores\":{" + join(scores, ",") + "}}\n";
}

}  // namespace hangjury
