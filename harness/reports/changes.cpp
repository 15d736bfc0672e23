#include "harness/reports/changes.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/course/points.h"
#include "harness/reports/feedback.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/layout.h"
#include "harness/reports/paint.h"

namespace hangjury {

std::string describeChanges(const Scorecard& before, const Scorecard& now,
                            const ReportOptions& options) {
  if (before.status == Grading::GraderError || now.status == Grading::GraderError) {
    return "The grader failed on one of the last two runs, so they cannot be compared.\n";
  }
  const Scorecard earlier = withPrintableText(before);
  const Scorecard later = withPrintableText(now);
  CheckList fixed;
  CheckList broke;
  CheckList uncovered;
  CheckList blocked;
  for (const ScoredCheck& check : later.checks) {
    const auto was = std::ranges::find(earlier.checks, check.id, &ScoredCheck::id);
    if (was == earlier.checks.end() || was->status == check.status) continue;
    if (was->status == Status::Skipped) continue;
    if (check.status == Status::Pass) fixed.push_back(&check);
    if (check.status == Status::Blocked) blocked.push_back(&check);
    if (check.status == Status::Fail) {
      (was->status == Status::Pass ? broke : uncovered).push_back(&check);
    }
  }

  std::string text;
  const auto add = [&](const std::string& label, std::string_view style, const CheckList& checks) {
    if (checks.empty()) return;
    const std::string ids = options.rows > 0 ? idsOf(checks, 2) : idsOf(checks);
    text += painted(hanging(label + " ", ids, options.columns), style, options.color, label.size());
  };
  add("Fixed:", ink::kGreen, fixed);
  add("Broke:", ink::kRed, broke);
  add("Now checked, and failing:", ink::kRed, uncovered);
  add("Now blocked:", ink::kYellow, blocked);
  if (text.empty()) text = "Nothing was fixed and nothing broke.\n";

  const double gain = now.score - before.score;
  text += scoreLine(now);
  if (toHundredths(gain) != 0) {
    text += fmt::format(", {} from {}", gain > 0 ? "up" : "down", pointsText(before.score));
  }
  return withoutWorkflowCommands(text + "\n");
}

}  // namespace hangjury
