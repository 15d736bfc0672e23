#include "harness/reports/class/drawn_students.h"

#include <fmt/format.h>

#include "harness/classroom/class_result.h"
#include "harness/classroom/settings.h"
#include "harness/reports/class/student_files.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {

DrawnStudents::DrawnStudents(const Classroom& classroom) : classroom_(classroom) {
  const std::filesystem::path file = classroom.folder().records() / "drawn";
  if (!exists(file)) return;
  for (const std::string& stamp : splitLines(readFile(file))) before_.insert(stamp);
}

/// Of the facts, of what else can change a page, and of the files as they were left.
std::string DrawnStudents::stampOf(const StudentResult& result) const {
  const ResultsFolder& folder = classroom_.folder();
  return sha256(fmt::format("{} {} {} {} {} {} {}", classroom_.stampOf(result.student),
                            buildDigest(), gradeText(result), hidesChecks(result.graded().card),
                            result.student.person.name,
                            changeStamp(folder.root() / feedbackLink(result)),
                            changeStamp(folder.scorecard(result.student.id))));
}

bool DrawnStudents::isCurrent(const StudentResult& result) const {
  return before_.contains(stampOf(result));
}

void DrawnStudents::note(const StudentResult& result) {
  if (!feedbackLink(result).empty()) now_ += stampOf(result) + "\n";
}

void DrawnStudents::save() const { updateFile(classroom_.folder().records() / "drawn", now_); }

}  // namespace hangjury
