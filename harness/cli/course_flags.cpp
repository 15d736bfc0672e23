#include "harness/cli/course_flags.h"

#include "harness/cli/nearby_files.h"
#include "harness/cli/terminal.h"
#include "harness/course/built_in.h"
#include "harness/grading/work_to_find.h"
#include "reference/support/strings.h"

namespace hangjury {

Option rubricOption(std::string& rubric) {
  return {"--rubric", "FILE",
          "A TOML rubric, or a built-in one: " + join(builtInRubricNames(), ", "), into(rubric)};
}

std::vector<Option> CourseFlags::options() {
  std::vector<std::string> names;
  for (const Assignment& known : assignments()) names.push_back(known.name);
  return {
      rubricOption(rubric),
      {"--assignment", "NAME", "The game, when the rubric does not say", into(assignment), names}};
}

GradingSetup CourseFlags::setup() {
  adoptLocalRubric(rubric);
  if (assignment.empty()) assignment = assignmentOf(rubric);
  GradingSetup setup({.rubric = rubric}, assignment, sandbox.emplace(layersFromEnvironment()));
  for (const std::string& warning : setup.warnings) tell("warning: " + warning);
  return setup;
}

}  // namespace hangjury
