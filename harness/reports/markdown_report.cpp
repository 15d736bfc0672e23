#include <fmt/format.h>

#include <algorithm>

#include "harness/reports/feedback.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/renderers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kLongestMarkdownPassage = 16'000;
/// Leaves room for the summary, and for escapes, under a job summary's 1 MiB.
constexpr size_t kLongestMarkdownPart = 400'000;

/// A paragraph for each line, so that no markup can reach from one line into the next.
std::string markdownProse(std::string_view prose) {
  std::string text;
  for (const std::string& line : splitLines(shortened(prose, kLongestMarkdownPassage))) {
    if (!trimmed(line).empty()) text += markdownLine(line) + "\n\n";
  }
  return text;
}

std::string markdownBlock(std::string_view verbatim) {
  std::string lines = shortened(verbatim, kLongestMarkdownPassage);
  if (!lines.ends_with('\n')) lines += '\n';
  size_t longestRun = 2;
  size_t run = 0;
  for (const char c : lines) longestRun = std::max(longestRun, run = c == '`' ? run + 1 : 0);
  const std::string fence(longestRun + 1, '`');
  return fence + "text\n" + lines + fence + "\n\n";
}

std::string markdownName(std::string_view name) { return markdownEscaped(shortened(name, 200)); }

std::string markdownProblem(const Problem& problem) {
  const Heading heading = headingOf(problem);
  const char* verdict = problem.kind == Problem::Kind::Advice    ? "Advice"
                        : problem.kind == Problem::Kind::Blocked ? "Blocked"
                                                                 : "Failed";
  std::string text =
      fmt::format("### {}: {} ({})\n\n", verdict, markdownName(heading.name), heading.points);
  text += markdownProse(heading.title);
  for (const Passage& passage : passagesOf(problem)) {
    text += passage.kind == Passage::Kind::Prose ? markdownProse(passage.text)
                                                 : markdownBlock(passage.text);
  }
  return text;
}

std::string markdownGroups(const std::vector<GroupOutline>& groups) {
  if (groups.empty()) return "";
  std::string table = "| Group | Checks passed | Points |\n|---|--:|--:|\n";
  for (const GroupOutline& group : groups) {
    table +=
        fmt::format("| {} | {} of {}{} | {} |\n", markdownName(group.name), group.passed.size(),
                    group.checks.size(), excusedAmong(group.checks), pointsOf(group.checks));
  }
  return table + "\n";
}

}  // namespace

std::string markdownReport(const Scorecard& card, const ReportOptions&) {
  std::string text = "## hangjury";
  if (!card.submissionId.empty()) text += ": " + markdownName(card.submissionId);
  text += "\n\n" + markdownProse(join(headlinesOf(card), "\n")) + "**" + scoreLine(card) + "**\n\n";

  const Outline outline = outlineOf(card);
  std::vector<std::string> sections = {markdownGroups(outline.groups)};
  for (const Problem& problem : outline.problems) sections.push_back(markdownProblem(problem));
  for (const std::string& note : remarksOf(card))
    sections.push_back(markdownProse("Note: " + note));
  for (const std::string& section : sections) {
    if (text.size() > kLongestMarkdownPart) {
      text += "The rest does not fit here. Run `hangjury check` to see it.\n\n";
      break;
    }
    text += section;
  }
  text.pop_back();
  return withoutWorkflowCommands(text);
}

}  // namespace hangjury
