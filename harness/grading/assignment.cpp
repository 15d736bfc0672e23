#include "harness/grading/assignment.h"

#include "harness/grading/classic.h"
#include "harness/grading/evil.h"
#include "reference/support/input_error.h"

namespace hangjury {

const std::vector<Assignment>& assignments() {
  static const std::vector<Assignment> all{
      evilAssignment(),
      classicAssignment(),
  };
  return all;
}

const Assignment& assignmentNamed(const std::string& name) {
  const auto found = std::ranges::find(assignments(), name, &Assignment::name);
  if (found == assignments().end()) throw InputError("there is no assignment called " + name);
  return *found;
}

std::vector<CheckInfo> buildChecks() {
  return {
      {"compiles", "build", "The code compiles.",
       "Only the class and the files that it uses are built, so a broken driver or an old draft "
       "costs nothing. Until it builds, nothing else can be judged. If the rubric allows, up to "
       "three small slips in Java, such as a missing semicolon, fail only this check: a mended "
       "copy is graded.",
       Stage::Compiles},
      {"interface", "build", "The class and its members are as the assignment asks.",
       "The names, parameters and result types must match, and be public. A narrower result "
       "type is fine. A slip here fails this check alone: the rest is judged on the nearest "
       "match."}};
}

}  // namespace hangjury
