#include "harness/handouts/starter_text.h"

#include <fmt/format.h>

#include "harness/handouts/course_rules.h"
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

std::string gradingInWords(const GradingSetup& setup, const std::string& language) {
  const Rubric& rubric = setup.rubric;
  std::string text = "Points: " + describePoints(pointsByGroup(setup, language)) + ".";
  if (setup.wants("reflection")) {
    text +=
        fmt::format("\nThe reflection needs {} or more.", counted(rubric.reflectionWords, "word"));
  }
  if (!languageNamed(language).hasStyle) return text;
  if (setup.wants("style-method-length")) {
    text += fmt::format("\nA method may have {} at most.",
                        counted(rubric.style.maxMethodLines, "line"));
  }
  if (setup.wants("style-features")) {
    text += "\nDo not use: " + join(rubric.style.forbidden, ", ") + ".";
  }
  return text;
}

std::string otherFilesInWords(const GradingSetup& setup) {
  std::string text =
      setup.wants("reflection") ? " Then answer the questions in `reflection.txt`." : "";
  std::vector<std::string> paths;
  for (const CourseFile& file : setup.rubric.api.supplied) paths.push_back(file.path);
  return paths.empty() ? text : text + "\n\nThe course supplies `" + join(paths, "`, `") + "`.";
}

}  // namespace

Blanks ruleBlanks(const GradingSetup& setup, const std::string& language) {
  const Rubric& rubric = setup.rubric;
  Blanks blanks{{"BLANK", {rubric.contract.blank}},
                {"WELCOME", inStringLiteral(rubric.welcome)},
                {"OTHER_FILES", otherFilesInWords(setup)},
                {"POINTS", gradingInWords(setup, language)}};
  const auto messages = assignmentNamed(rubric.assignment).messages;
  if (messages != nullptr) blanks.merge(messages(rubric));
  return blanks;
}

}  // namespace hangjury
