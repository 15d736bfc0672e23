#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/reports/annotations.h"
#include "harness/reports/feedback.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/renderers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// What GitHub shows of one step.
constexpr size_t kAnnotationsPerLevel = 10;
constexpr size_t kLongestAnnotation = 4000;

std::string commandData(std::string_view text) {
  const std::string safe = shortened(withoutWorkflowCommands(text), kLongestAnnotation);
  return replaceAll(replaceAll(replaceAll(safe, "%", "%25"), "\r", "%0D"), "\n", "%0A");
}

std::string commandProperty(std::string_view text) {
  return replaceAll(replaceAll(commandData(text), ":", "%3A"), ",", "%2C");
}

std::string workflowCommand(std::string_view level, const Annotation& annotation) {
  const std::string place =
      annotation.path.empty()
          ? ""
          : fmt::format("file={},line={},", commandProperty(annotation.path), annotation.line);
  return fmt::format("::{} {}title={}::{}\n", level, place, commandProperty(annotation.title),
                     commandData(annotation.text));
}

}  // namespace

std::string githubReport(const Scorecard& card, const ReportOptions& options) {
  std::string commands;
  std::map<std::string_view, size_t> used;
  size_t leftOut = 0;
  const auto add = [&](std::string_view level, const Annotation& what) {
    // One notice is kept for the score.
    if (++used[level] + (level == "notice" ? 1 : 0) > kAnnotationsPerLevel) {
      ++leftOut;
    } else {
      commands += workflowCommand(level, what);
    }
  };

  if (card.status != Grading::Graded) {
    add(failsOnlyAsKnown(card) ? "warning" : "error",
        {.title = "Not graded", .text = whyNotGraded(card)});
  }
  for (const std::string& why : referralsOf(card, true))
    add("warning", {.title = "Held", .text = why});
  for (const std::string& why : referralsOf(card, false))
    add("notice", {.title = "Listed", .text = why});
  for (const std::string& warning : card.run.warnings)
    add("warning", {.title = "hangjury", .text = warning});

  if (const std::string fixed = fixedSinceBaseline(card); !fixed.empty()) {
    add("notice", {.title = "Baseline", .text = fixed});
  }

  // Every check gets one annotation before any gets a second.
  std::vector<Annotation> annotations = annotationsOf(card, options);
  std::ranges::stable_sort(annotations, {}, &Annotation::repeated);
  for (const Annotation& annotation : annotations) {
    const bool scored = annotation.check->maxScore > 0;
    add(!scored ? "notice" : annotation.isError() ? "error" : "warning", annotation);
  }

  std::string summary = scoreLine(card);
  if (leftOut > 0) summary += fmt::format(". See the summary for {} more.", leftOut);
  if (!card.notFinal.empty()) summary += "\n" + card.notFinal;
  return commands + workflowCommand("notice", {.title = "hangjury", .text = summary});
}

}  // namespace hangjury
