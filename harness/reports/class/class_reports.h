#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "harness/classroom/classroom.h"
#include "harness/reports/class/csv_reports.h"
#include "harness/reports/class/feedback_archive.h"
#include "harness/reports/class/marking_sheets.h"
#include "harness/reports/html/class_page.h"

// The files in a results folder that people read, drawn from what `scoreClass` decided. Nothing
// here works out a grade. A student's page and commented sources are written as the student
// arrives; the class page and the tables keep only a line of each, and are written at the end.
namespace hangjury {

class ClassReports {
 public:
  /// Both must outlive this object, and the folder must be locked.
  ClassReports(const ResultsFolder& folder, const ClassRecord& record);

  void add(const StudentResult& result);

  /// Writes the reports on the whole class, and returns a summary for the terminal.
  std::string finish(const ClassResult& result);

 private:
  std::string summary(const ClassResult& result, const std::vector<TitledList>& lists) const;

  const ResultsFolder& folder_;
  const ClassRecord& record_;
  FeedbackArchive archive_;
  ClassTally tally_;
  GradesTable table_;
  MarkingSheets sheets_;
  std::map<Grading, size_t> statuses_;
  std::vector<std::string> held_;
  std::vector<std::string> listed_;
  std::vector<std::string> unplaced_;
  size_t unmarked_ = 0;  ///< Those with a manual item still to mark.
  size_t late_ = 0;
};

/// Scores the class, writes every report, hands `show` the summary, and only then keeps the grades
/// that the next run is compared with. The folder must be locked.
ClassResult writeClassReports(const ResultsFolder& folder, const ClassRecord& record,
                              const std::function<void(const std::string&)>& show);

}  // namespace hangjury
