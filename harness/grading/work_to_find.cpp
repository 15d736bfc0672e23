#include "harness/grading/work_to_find.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/course/built_in.h"
#include "harness/course/rubric_file.h"
#include "harness/grading/grading_setup.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

ExpectedWork workFor(const Rubric& rubric) {
  const Api& api = rubric.api;
  ExpectedWork work{.game = rubric.assignment,
                    .className = api.className,
                    .languages = languagesOf(rubric),
                    .javaPackage = api.package,
                    .pythonModule = api.module,
                    .supplied = api.supplied,
                    .isConsoleProgram = api.isConsoleProgram,
                    .rubric = rubric.name,
                    .takesAnyName = rubric.mends};
  for (const Member& member : api.members) {
    if (member.result.empty()) continue;
    work.members.push_back(member.name);
    if (snakeCased(member.name) != member.name) work.members.push_back(snakeCased(member.name));
  }
  return work;
}

/// A rubric that names no game may suit only one. That is an error once work for another is found.
Rubric rubricOrDefault(const std::string& rubric, const std::string& assignment) {
  try {
    return rubricFor({.rubric = rubric}, assignment);
  } catch (const InputError&) {
    return rubricFor({}, assignment);
  }
}

ExpectedGames workOfBuiltInCourses() {
  static const std::vector<ExpectedWork> all = [] {
    std::vector<ExpectedWork> work;
    for (const Assignment& assignment : assignments()) {
      for (const Rubric& course : builtInCourses(assignment.name)) work.push_back(workFor(course));
    }
    return work;
  }();
  return all;
}

}  // namespace

std::string assignmentOf(const std::string& rubric) {
  const std::string named = rubricAssignment(rubric);
  return named.empty() ? assignments().front().name : named;
}

std::vector<Rubric> builtInCourses(const std::string& assignment) {
  std::vector<Rubric> courses;
  for (const std::string& name : builtInRubricNames()) {
    if (name == kDefaultRubric || (describesClass(name) && assignmentOf(name) == assignment)) {
      courses.push_back(rubricFor({.rubric = name}, assignment));
    }
  }
  return courses;
}

void describeWorkToFind(IntakeOptions& intake, const std::string& rubric) {
  const bool hasOwnClass = describesClass(rubric);
  if (intake.assignment.empty()) {
    intake.assignment = hasOwnClass ? assignmentOf(rubric) : rubricAssignment(rubric);
  }
  intake.games.clear();
  intake.otherCourses = workOfBuiltInCourses;
  for (const Assignment& assignment : assignments()) {
    const bool isChosen = assignment.name == intake.assignment;
    const Rubric own = isChosen ? rubricFor({.rubric = rubric}, assignment.name)
                                : rubricOrDefault(rubric, assignment.name);
    if (isChosen && !intake.language.empty() && !own.api.isConsoleProgram) {
      requireLanguage(own, intake.language);
    }
    ExpectedWork& work = intake.games.emplace_back(workFor(own));
    work.isBuiltIn = isBuiltInRubric(rubric);
    if (!hasOwnClass || work.isBuiltIn) continue;
    for (const ExpectedWork& course : workOfBuiltInCourses()) {
      if (course.game == work.game) work.formerClassNames.push_back(course.className);
    }
  }
}

void settleOptions(GradingOptions& grading, IntakeOptions& intake) {
  if (grading.command.empty() && intake.language.empty()) {
    grading.command = rubricCommand(grading.rubric);
  }
  if (!grading.command.empty()) {
    if (!intake.language.empty()) throw InputError("give either --command or --language, not both");
    intake.language = "command";
  }
  describeWorkToFind(intake, grading.rubric);
}

void requireLanguage(const Rubric& rubric, const std::string& language) {
  if (language == "command") {
    if (hasConsoleGame(rubric)) return;
    throw InputError(fmt::format(
        "--command needs a class like the default one, whatever its names; the rubric \"{}\" has "
        "other roles or signatures",
        rubric.name));
  }
  std::vector<std::string> titles = languagesOf(rubric);
  if (std::ranges::count(titles, language) > 0) return;
  for (std::string& title : titles) title = languageTitle(title);
  throw InputError(fmt::format("under the rubric \"{}\", {} is written in {}, not in {}",
                               rubric.name, rubric.api.className, join(titles, " or "), language));
}

}  // namespace hangjury
