#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/grade.h"
#include "harness/classroom/gradebook.h"
#include "harness/classroom/results_folder.h"

// The classroom takes a course download to grades, in three stages that meet only in the results
// folder (`results_folder.h`). So a run may stop anywhere, and the next one goes on from there.
//
//   1. `enrol` files each student's work, or a fix by staff.         enrolment.h, fixes.h
//   2. `gradeStudents` stores a scorecard for each that lacks one.   batch.h, slurm.h
//   3. `scoreClass`, below, works out the grades. It runs no submission, and is all of `report`.
//
// The third stage starts afresh each time. A stored scorecard gets the rubric's present points
// (`rescoring.h`), then what people wrote about it (`overrides.h`, `decisions.h`) and any late
// penalty (`lateness.h`), and becomes a `Grade` (`grade.h`), which is scaled into the course site's
// column (`gradebook.h`). No student's grade depends on another's. Apart from all this,
// `similarity.h` looks for near-copies, and `marking_session.h` edits the overrides for `serve`.
//
// Whatever needs a person is a `Review` in that grade. Work is *listed* if it has a review but
// keeps its score, as after a repaired file name. It is *held* if a review keeps it out of the
// gradebook until a person decides, as when it does not compile. A new rule about scores or
// reviews belongs in `gradeOf`; every report then follows, since reports compute nothing.
namespace hangjury {

/// One student, with all that is known of them.
struct StudentResult {
  const Enrolled& student;
  std::string name;          ///< The roster's, if it has one.
  std::optional<bool> late;  ///< Nothing if the download does not tell.
  Work work;
  Scorecard card;  ///< Without the marks; see `withMarks`.
  Grade grade;
  std::optional<double> scaledScore;  ///< The grade's score, out of the rubric's total.
  std::string section;
  std::vector<std::string> aliases;     ///< Logins, numbers and emails.
  std::string fixDifference;            ///< What staff changed before grading.
  std::string reflectionLink;           ///< To the copy of a reflection that could not be read.
  std::vector<ManualItem> notOnSheets;  ///< Still to be marked, and with no row to mark them in.
};

/// Someone on the roster who handed in nothing.
struct AbsentResult {
  Person person;
  std::string section;
  std::vector<std::string> aliases;
  Grade grade;  ///< It has a score only if a person gave a total.
  double maxScore = 0;
};

/// What is true of the class as a whole. The lists hold a line for each case.
struct ClassResult {
  std::optional<Gradebook> gradebook;
  size_t withoutVerdict = 0;  ///< Those whom the grader failed, and nobody has given a total.
  std::map<std::string, size_t> reruns;  ///< How many students each reason for a rerun touches.
  std::set<std::string> warnings;
  std::vector<std::string> changes;  ///< Of grades, since the ledger was last written.
  std::vector<std::string> overrideProblems;
  std::vector<std::string> handedInNothing;
  std::vector<AbsentResult> absent;
  /// To be written after the reports, so that a run that is cut short leaves its changes for the
  /// next one to list.
  Ledger ledger;
};

/// Brings the folder's scorecards up to date and works out every grade. Students go to `take` one
/// at a time, so that a large class is never in memory at once. The folder must be locked.
ClassResult scoreClass(const ResultsFolder& folder, const ClassRecord& record,
                       const std::function<void(const StudentResult&)>& take);

class ClassScorer;

/// Works out one grade at a time as `scoreClass` does, but writes nothing and needs no lock.
class SingleScorer {
 public:
  /// Both must outlive this object.
  SingleScorer(const ResultsFolder& folder, const ClassRecord& record);
  ~SingleScorer();

  /// `index` is the position of `student` in a `PeopleIndex`, so it may be someone who is absent.
  StudentResult score(size_t index, const Enrolled& student, const std::vector<Override>& rows);

 private:
  std::unique_ptr<ClassScorer> scorer_;
};

}  // namespace hangjury
