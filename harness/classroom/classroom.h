// The classroom takes a course download to grades. A results folder holds *facts* (facts.h), which
// are only ever added: the settings, each student's attempts, and what people decided. `grade`,
// `report` and `serve` add facts, and then all work out grades from them in the same way.
//
//   facts come from     settings.h, enrolment.h, sheet_facts.h, marking_session.h, migration.h
//   verdicts from       batch.h, slurm.h
//   they add up to      a `ClassRecord` (class_record.h), whose students are `People` (people.h)
//   one grade is        `gradeOf` (grade.h), a pure function of one student's facts
//   the whole class     class_result.h, gradebook.h
//   a run's steps are   class_run.h
//
// A decision carries its *basis* (basis.h): the work, the result and the maximum that its author
// saw. So a mark of 3 for `tie-break` lapses when the check comes to pass, and a total holds new
// work until somebody confirms it.
//
// Whatever needs a person is a `Review` in the grade. Work is *listed* if it has a review but keeps
// its score, and *held* if a review keeps it out of the gradebook. A new rule about scores or
// reviews belongs in `gradeOf`; every report then follows, since reports compute nothing.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/grade.h"
#include "harness/classroom/people.h"
#include "harness/classroom/results_folder.h"
#include "harness/course/rubric.h"

namespace hangjury {

/// One member of the class, with all that is known of them.
struct StudentResult {
  const ClassMember& student;
  Work work;       ///< As it was graded.
  Scorecard card;  ///< Without the marks; see `withMarks`.
  Grade grade;
  std::optional<bool> late;           ///< Nothing if neither the download nor a time tells.
  std::optional<double> scaledScore;  ///< The grade's score, out of the rubric's total.
  std::string fixDifference;          ///< What staff changed before grading.
  std::vector<std::string> reruns;    ///< Why `grade` has to run again, if it has.
  std::shared_ptr<const StudentResult> partner;  ///< Whose work gave the grade, if another's.

  const StudentResult& graded() const { return partner ? *partner : *this; }
};

/// The class that a results folder holds. Its functions throw InputError if a record is damaged.
class Classroom {
 public:
  /// Reads the log, for which it needs no lock. The folder must outlive this object.
  explicit Classroom(const ResultsFolder& folder);
  Classroom(const Classroom&) = delete;
  Classroom& operator=(const Classroom&) = delete;

  /// Takes in what others have added to the log. New settings or attempts end the life of every
  /// `ClassMember` and `StudentResult`, here and in `add`.
  void catchUp();

  /// Adds to the log, under the present time. The folder must be locked.
  void add(Entry entry);

  /// From now on `add` leaves the folder alone, and only keeps its entries in `unwritten`.
  void stopWriting() { writes_ = false; }
  const std::vector<Entry>& unwritten() const { return unwritten_; }

  /// Notes where rows now stand in their files, by their ids. That is no fact.
  void moveRows(const std::map<std::string, std::string>& places);

  const ResultsFolder& folder() const { return folder_; }
  const ClassRecord& record() const { return record_; }
  const People& people() const { return people_; }
  const std::optional<Roster>& roster() const { return roster_; }
  const Rubric& rubricOf(const std::string& assignment) const { return rubrics_.at(assignment); }

  /// Changes whenever a fact about the student does, or their verdict.
  std::string stampOf(const ClassMember& member) const;

  /// The greatest of the rubrics' totals, with their manual items.
  double fullMarks() const;

  /// Those that stand, the whole class's included, in the order in which they were given.
  std::vector<const Decision*> decisionsOn(const ClassMember& member) const;

  /// The time of the last attempt, by the first worksheet that gave it one.
  const std::string& firstWorksheetTime(const ClassMember& member) const;

  StudentFacts factsOf(const ClassMember& member) const;
  StudentResult resultOf(const ClassMember& member) const;

  /// Fills in whom a new decision is about, if anybody, and what it is given for. False if that
  /// cannot all be told, because its check is unknown or the work is not graded yet.
  bool giveBasis(Decision& decision) const;

 private:
  void apply(const std::vector<Entry>& entries);
  void keepWorksheetTimes();
  StudentFacts factsWith(const ClassMember& member,
                         const std::optional<StoredVerdict>& verdict) const;
  StudentResult ownResultOf(const ClassMember& member, const StudentFacts* sharer = nullptr) const;
  void confirmFor(const ClassMember& member, Decision& confirmation) const;

  const ResultsFolder& folder_;
  size_t offset_ = 0;       ///< How much of the log has been read.
  size_t factEntries_ = 0;  ///< Those that may change a grade.
  bool writes_ = true;
  std::vector<Entry> unwritten_;
  ClassRecord record_;

  std::string settingsDigest_;
  std::optional<Roster> roster_;
  People people_;
  /// From rosters that have been replaced, by id and attempt.
  std::map<std::pair<std::string, size_t>, std::string> worksheetTimes_;
  std::map<std::string, Rubric> rubrics_;
  /// Positions in the record's decisions, by id or `kWholeClass`.
  std::map<std::string, std::vector<size_t>, std::less<>> decisionsById_;
  size_t decisionsSorted_ = 0;
  mutable std::optional<double> fullMarks_;
};

/// Who is running this program.
std::string operatorName();

}  // namespace hangjury
