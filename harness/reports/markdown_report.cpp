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

std::string markdownEscaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '<') {
      escaped += "&lt;";
      continue;
    }
    if (std::string_view("\\`*_[]>&|~#$@").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

/// One line of prose. Plainly paired backticks stay code; nothing else is markup.
std::string markdownLine(std::string_view line) {
  const std::vector<std::string> pieces = split(trimmed(line), '`');
  const bool paired = pieces.size() % 2 == 1 && line.find("``") == line.npos;
  std::string text = paired ? "" : markdownEscaped(trimmed(line));
  for (size_t i = 0; paired && i < pieces.size(); ++i) {
    text += i % 2 == 1 ? "`" + pieces[i] + "`" : markdownEscaped(pieces[i]);
  }
  // What would start a list, a rule, a table or the underline of a heading.
  const size_t first = text.find_first_not_of("0123456789");
  const std::string_view starters = first == 0 ? "-+=:" : ".)";
  if (first != text.npos && starters.find(text[first]) != starters.npos) text.insert(first, "\\");
  return text;
}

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
