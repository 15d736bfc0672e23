#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/classroom/class_result.h"
#include "harness/reports/html/class_page.h"

namespace hangjury {

/// The lists that the summary and the class report share. `changes` are those of grades.
std::vector<TitledList> classLists(const ClassRecord& record, const ClassResult& result,
                                   TitledList changes);

/// What `grade` and `report` print when they finish.
class ClassSummary {
 public:
  void add(const StudentResult& result);
  std::string text(const Classroom& classroom, const ClassResult& result,
                   const std::vector<TitledList>& lists) const;

 private:
  std::map<Grading, size_t> statuses_;
  std::vector<std::string> held_;
  std::vector<std::string> listed_;
  std::vector<std::string> unplaced_;
  size_t unmarked_ = 0;  ///< Those with a manual item still to mark.
  size_t late_ = 0;
};

/// What they print under `--dry-run`.
std::string trialSummary(const ClassResult& result);

}  // namespace hangjury
