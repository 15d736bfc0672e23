#include "harness/cli/course_flags.h"

#include "harness/cli/nearby_files.h"
#include "harness/course/rubric_file.h"

namespace hangjury {

std::vector<Option> CourseFlags::options() {
  std::vector<std::string> names;
  for (const Assignment& known : assignments()) names.push_back(known.name);
  return {
      {"--rubric", "FILE", "A TOML rubric, or a built-in one: default, conformance", into(rubric)},
      {"--assignment", "NAME", "The game, when the rubric does not say", into(assignment), names}};
}

Syllabus CourseFlags::syllabus() {
  adoptLocalRubric(rubric);
  if (assignment.empty()) assignment = rubricAssignment(rubric);
  return {{.rubric = rubric}, assignment.empty() ? "evil" : assignment};
}

}  // namespace hangjury
