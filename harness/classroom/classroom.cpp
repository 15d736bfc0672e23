#include "harness/classroom/classroom.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/classroom/enrolment.h"
#include "harness/classroom/overrides.h"
#include "harness/classroom/rescoring.h"
#include "harness/course/points.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/scorecard_json.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// "82/100", "not-built" or "82/100, held".
std::string gradeText(const Scorecard& card, const Grade& grade) {
  if (grade.held() && card.status != Grading::Graded) return spelling(card.status);
  return fmt::format("{}/{}{}", pointsText(grade.score.value_or(card.score)),
                     pointsText(card.maxScore), grade.held() ? ", held" : "");
}

/// "Doe, Jane (jdoe)", for someone who has no submission to be known by.
std::string rosterLabel(const Person& person) {
  for (const std::string& id : {person.login, person.email, person.studentNumber, person.siteId}) {
    if (!id.empty()) return person.name.empty() ? id : fmt::format("{} ({})", person.name, id);
  }
  return person.name;
}

class ClassScorer {
 public:
  ClassScorer(const ResultsFolder& folder, const ClassRecord& record)
      : folder_(folder),
        record_(record),
        roster_(folder.keptRoster()),
        match_(roster_ ? matchRoster(record, *roster_) : RosterMatch()),
        overrides_(loadOverrides(folder, record, roster_)),
        result_{.overrideProblems = overrides_.problems, .ledger = folder.readLedger()},
        earlierGrades_(std::exchange(result_.ledger.grades, {})) {
    match_.entriesOf.resize(record.students.size());
    for (const auto& [assignment, kept] : record.rubrics) {
      rubrics_[assignment] = restoreRubric(kept, assignment);
    }
  }

  StudentResult score(size_t index) {
    const Enrolled& student = record_.students[index];
    StudentResult one{.student = student, .name = nameOf(index), .work = folder_.readWork(student)};
    if (record_.layout == "Canvas") one.late = student.late;
    Scorecard& card = one.card = scorecardOf(student, one.work.submission);
    // They are about the rubric or the machine, so the instructor is told and not the student.
    result_.warnings.insert(card.run.warnings.begin(), card.run.warnings.end());
    card.run.warnings.clear();
    one.grade = noteGrade(student.id, student.id, card, overrides_.ofStudent[index]);
    if (one.grade.totalGiven) card.referrals.clear();
    if (card.status == Grading::GraderError && one.grade.held()) ++result_.withoutVerdict;

    const double total = rubricTotal(card, rubrics_.at(student.assignment));
    total_ = std::max(total_, total);
    if (one.grade.score && card.maxScore > 0) {
      const double share = *one.grade.score / card.maxScore;
      one.scaledScore = share * total;
      for (const size_t entry : match_.entriesOf[index]) shares_[entry] = share;
    }
    return one;
  }

  /// After every student is scored: deals with the rest of the roster, and the gradebook.
  ClassResult finish() {
    if (!roster_) return std::move(result_);
    for (const size_t entry : match_.handedInNothing) scoreAbsent(entry);
    for (const size_t index : match_.notOnRoster)
      result_.notOnRoster.push_back(record_.students[index].id);
    for (const auto& [index, reason] : match_.doubts) {
      result_.rosterDoubts.push_back(record_.students[index].id + ": " + reason);
    }
    try {
      result_.gradebook = fillGradebook(*roster_, record_.column, shares_, total_);
      const GradeColumn& column = result_.gradebook->column;
      if (roster_->kind != "plain" && column.index && !column.maximum) {
        result_.warnings.insert(fmt::format(
            "The roster does not say what \"{}\" is out of. Check that it is {} before you import.",
            column.heading, pointsText(total_)));
      }
    } catch (const InputError& error) {
      // The roster was kept by a version that guessed, and the other results are still good.
      result_.warnings.insert(fmt::format("There is no gradebook, because {}.", error.what()));
    }
    return std::move(result_);
  }

 private:
  Scorecard scorecardOf(const Enrolled& student, const Submission& submission) {
    const std::optional<StoredVerdict> verdict = folder_.readVerdict(student);
    if (!verdict) {
      ++result_.reruns["not graded yet, because a run was cut short"];
      std::filesystem::remove(folder_.scorecard(student.id));
      return {.assignment = student.assignment,
              .submissionId = student.id,
              .language = submission.language,
              .status = Grading::GraderError,
              .message = "It has not been graded yet."};
    }
    const Rubric& rubric = rubrics_.at(student.assignment);
    const RubricRecord& kept = record_.rubrics.at(student.assignment);
    if (verdict->stamp.judging != kept.judging) {
      ++result_.reruns["the rubric changes how work is judged; only its points were applied"];
    } else if (verdict->stamp.settings != kept.settings) {
      ++result_.reruns["graded with other options or another version than the last run's"];
    }
    if (const auto ids = newlyTurnedOn(*verdict, rubric); !ids.empty()) {
      ++result_.reruns["turned on but never run, so not counted: " + join(ids, ", ")];
    }
    Scorecard card = rescored(verdict->card, rubric);
    if (card.status == Grading::GraderError) ++result_.reruns["the grader failed"];
    updateFile(folder_.scorecard(student.id), toJson(card));
    return card;
  }

  /// Canvas's file names hold only a squashed form of the name.
  std::string nameOf(size_t index) const {
    const std::vector<size_t>& entries = match_.entriesOf[index];
    const std::string listed = entries.size() == 1 ? roster_->entries[entries[0]].person.name : "";
    return listed.empty() ? record_.students[index].person.name : listed;
  }

  /// `key` names the person in the ledger, and `who` in lists.
  Grade noteGrade(const std::string& key, const std::string& who, const Scorecard& card,
                  std::vector<Override>& overrides) {
    noteMaxima(card, overrides, result_.ledger);
    Grade grade = gradeOf(card, overrides);
    for (const Review& review : grade.reviews) {
      if (review.concern == Concern::Overrides)
        result_.overrideProblems.push_back(who + ": " + review.reason);
    }
    const std::string& now = result_.ledger.grades[key] = gradeText(card, grade);
    const std::string before = earlierGrades_.contains(key) ? earlierGrades_.at(key) : "none";
    if (!earlierGrades_.empty() && before != now) {
      result_.changes.push_back(fmt::format("{}: {} -> {}", who, before, now));
    }
    return grade;
  }

  void scoreAbsent(size_t entry) {
    const Person& person = roster_->entries[entry].person;
    result_.handedInNothing.push_back(rosterLabel(person));
    if (!overrides_.ofAbsent.contains(entry)) return;
    const Grade grade =
        noteGrade(join(splitWords(join({person.name, person.login, person.siteId}, " ")), " "),
                  rosterLabel(person), {.status = Grading::NotFound, .maxScore = total_},
                  overrides_.ofAbsent[entry]);
    if (grade.score && total_ > 0) shares_[entry] = *grade.score / total_;
  }

  const ResultsFolder& folder_;
  const ClassRecord& record_;
  std::optional<Roster> roster_;
  RosterMatch match_;
  ClassOverrides overrides_;
  ClassResult result_;
  std::map<std::string, std::string> earlierGrades_;
  std::map<std::string, Rubric> rubrics_;
  std::map<size_t, double> shares_;  ///< Of full marks, by roster entry.
  double total_ = 0;                 ///< The greatest of the rubrics' totals.
};

}  // namespace

ClassResult scoreClass(const ResultsFolder& folder, const ClassRecord& record,
                       const std::function<void(const StudentResult&)>& take) {
  ClassScorer scorer(folder, record);
  folder.tidy(record);
  prepareOverrides(folder.overrides());
  for (size_t index = 0; index < record.students.size(); ++index) take(scorer.score(index));
  return scorer.finish();
}

}  // namespace hangjury
