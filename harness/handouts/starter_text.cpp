#include "harness/handouts/starter_text.h"

#include <fmt/format.h>

#include "harness/handouts/course_rules.h"
#include "harness/handouts/points_text.h"
#include "harness/handouts/worked_example.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/layout.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// What goes between double quotes, in Java, C++ and Python alike.
std::string inStringLiteral(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped +=
        static_cast<unsigned char>(c) < ' ' ? fmt::format("\\{:03o}", int{c}) : std::string(1, c);
  }
  return escaped;
}

std::string workInWords(const GradingSetup& setup, const std::string& language) {
  const Rubric& rubric = setup.rubric;
  std::string text;
  if (!rubric.command.empty()) {
    text = fmt::format("Your work is run with `{}`{}. This outline only shows what it must do.",
                       rubric.command,
                       rubric.api.isConsoleProgram
                           ? ", and is given the dictionary's path and the number of rounds"
                           : "");
  } else if (language == "java") {
    text = fmt::format("It is compiled as Java {}.", rubric.javaRelease);
  }
  std::vector<std::string> paths;
  for (const CourseFile& file : rubric.api.supplied) paths.push_back(file.path);
  if (!paths.empty()) text += " The course supplies `" + join(paths, "`, `") + "`.";
  return text.empty() ? "" : "\n" + std::string(trimmed(text));
}

std::string limitsInWords(const Rubric& rubric) {
  const Budgets& budgets = rubric.budgets;
  return fmt::format(
      "Your code has {} s to compile, and {} MB of memory. It has {} s for each {}, and {} s for "
      "all the games together. Only the time that it spends computing, sleeping or waiting counts.",
      budgets.compile, rubric.memoryMegabytes, budgets.call,
      rubric.api.isConsoleProgram ? "line that is typed" : "call in a small game",
      budgets.smallGames + budgets.largeGames);
}

std::string lateWorkInWords(const LatePolicy& late) {
  std::string text =
      "The work is due on " +
      readableText(late.timeZone.empty() ? late.due : inZone(late.due, late.timeZone)) + ".";
  if (late.graceMinutes > 0) {
    text += fmt::format(" There is a grace of {}.", counted(late.graceMinutes, "minute"));
  }
  if (late.percentPerDay > 0) {
    text += fmt::format(" Each late day, or part of one, costs {}% of the score that you earn.",
                        late.percentPerDay);
  }
  if (late.maxDays) {
    text +=
        fmt::format(" Work that is {}late gets a grade only if the course's staff allow it.",
                    *late.maxDays > 0 ? "more than " + counted(*late.maxDays, "day") + " " : "");
  }
  return "\n## The deadline\n\n" + wrapped(text, kReportColumns);
}

std::string ownRuleInWords(const Rubric& rubric, const std::string& language) {
  if (!showsOwnRule(rubric)) return "";
  return fmt::format(
      "## This term's own rule\n\n{}\n\nWhere it differs from another rule here, this one counts. "
      "For example:\n\n```text\n{}```\n\n",
      markdownLine(rubric.ownRule.title),
      workedExample(kOwnRuleCheck, rubric, kReportColumns, language));
}

}  // namespace

Blanks ruleBlanks(const GradingSetup& setup, const std::string& language) {
  const Rubric& rubric = setup.rubric;
  Blanks blanks{{"BLANK", {rubric.contract.blank}},
                {"WELCOME", inStringLiteral(rubric.welcome)},
                {"WORK", workInWords(setup, language)},
                {"OWN_RULE", ownRuleInWords(rubric, language)},
                {"WORKED_GAME", workedGame(rubric, language)},
                {"POINTS", pointsInWords(setup, rubric.command.empty() ? language : "command")},
                {"LIMITS", wrapped(limitsInWords(rubric), kReportColumns)},
                {"DEADLINE", rubric.term.late ? lateWorkInWords(*rubric.term.late) : ""}};
  const auto messages = assignmentNamed(rubric.assignment).messages;
  if (messages != nullptr) blanks.merge(messages(rubric));
  return blanks;
}

}  // namespace hangjury
