// The files in a results folder that people read, drawn from what `scoreClass` decided. Nothing
// here works out a grade. A student's page and commented sources are written as the student
// arrives; the class page and the tables keep only a line of each, and are written at the end.
#pragma once

#include <string>

#include "harness/classroom/class_result.h"
#include "harness/reports/class/class_summary.h"
#include "harness/reports/class/csv_reports.h"
#include "harness/reports/class/drawn_students.h"
#include "harness/reports/class/feedback_archive.h"
#include "harness/reports/class/marking_sheets.h"

namespace hangjury {

class ClassReports {
 public:
  /// The classroom must outlive this object, and its folder must be locked.
  explicit ClassReports(const Classroom& classroom);

  void add(const StudentResult& result);

  /// Writes the reports on the whole class, and returns a summary for the terminal.
  std::string finish(const ClassResult& result);

 private:
  const Classroom& classroom_;
  DrawnStudents drawn_;
  FeedbackArchive archive_;
  ClassTally tally_;
  GradesTable table_;
  MarkingSheets sheets_;
  ClassSummary summary_;
};

}  // namespace hangjury
