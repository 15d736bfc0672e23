#include "harness/cli/publish.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/classroom/enrolment.h"
#include "harness/classroom/marking.h"
#include "harness/cli/class_summary.h"
#include "harness/cli/roster_flags.h"
#include "harness/cli/student_files.h"
#include "harness/cli/terminal.h"
#include "harness/reports/class/gradebook.h"
#include "harness/reports/class/grades_table.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/points.h"
#include "harness/scorecard/scorecard_json.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// "82/100", "not-built", or "82/100, held" while overrides are in doubt.
std::string gradeText(const Scorecard& card, const Decision& decision) {
  if (!decision.score && card.status != Grading::Graded) return spelling(card.status);
  return fmt::format("{}/{}{}", pointsText(decision.score.value_or(card.score)),
                     pointsText(card.maxScore), decision.score ? "" : ", held");
}

class Publication {
 public:
  Publication(const ResultsFolder& folder, const ClassRecord& record)
      : folder_(folder),
        record_(record),
        roster_(keptRoster(folder)),
        match_(roster_ ? matchRoster(record, *roster_) : RosterMatch()),
        ledger_(folder.readLedger()),
        overrides_(sortOverrides(readOverrides(folder.overrides()), record, roster_, ledger_)),
        archive_(folder.root() / "feedback.zip") {
    match_.entriesOf.resize(record.students.size());
    summary_.overrideProblems = overrides_.problems;
    for (const auto& [assignment, kept] : record.rubrics) {
      rubrics_[assignment] = restoreRubric(kept, assignment);
    }
  }

  int run() {
    noteMaxima(folder_, record_, overrides_, ledger_);
    folder_.tidy(record_);
    prepareOverrides(folder_.overrides());
    for (size_t index = 0; index < record_.students.size(); ++index) addStudent(index);
    for (const auto& [entry, overrides] : overrides_.ofAbsent) addAbsent(entry, overrides);
    archive_.finish();
    updateFile(folder_.root() / "grades.csv", table_.render());
    if (roster_) writeGradebook();
    const std::vector<TitledList> lists = summary_.lists(record_, roster_, match_);
    updateFile(folder_.root() / "index.html",
               page_.render({record_.title, record_.layout, rubrics_.begin()->second.name, lists}));
    print(summary_.text(record_, lists, folder_.root()));
    // Last, so that a run that is cut short leaves its changes for the next one to list.
    ledger_.grades = std::move(grades_);
    folder_.write(ledger_);
    return withoutVerdict_ > 0 ? kGraderFault : kPassed;
  }

 private:
  Scorecard scorecardOf(const Enrolled& student, const Submission& submission) {
    const std::optional<StoredVerdict> verdict = folder_.readVerdict(student);
    if (!verdict) {
      ++summary_.reruns["not graded yet, because a run was cut short"];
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
      ++summary_.reruns["the rubric changes how work is judged; only its points were applied"];
    } else if (verdict->stamp.settings != kept.settings) {
      ++summary_.reruns["graded with other options or another version than the last run's"];
    }
    if (const auto ids = newlyTurnedOn(*verdict, rubric); !ids.empty()) {
      ++summary_.reruns["turned on but never run, so not counted: " + join(ids, ", ")];
    }
    Scorecard card = rescored(verdict->card, rubric);
    if (card.status == Grading::GraderError) ++summary_.reruns["the grader failed"];
    updateFile(folder_.scorecard(student.id), toJson(card));
    return card;
  }

  /// Canvas's file names hold only a squashed form of the name.
  std::string nameOf(size_t index) const {
    const std::vector<size_t>& entries = match_.entriesOf[index];
    const std::string listed = entries.size() == 1 ? roster_->entries[entries[0]].person.name : "";
    return listed.empty() ? record_.students[index].person.name : listed;
  }

  void addStudent(size_t index) {
    const Enrolled& student = record_.students[index];
    StudentResult result{student, nameOf(index), folder_.readWork(student)};
    result.card = scorecardOf(student, result.work.submission);
    // They are about the rubric or the machine, so the instructor is told and not the student.
    for (std::string& warning : std::exchange(result.card.run.warnings, {})) {
      summary_.warnings.insert(std::move(warning));
    }
    result.decision =
        decide(result.card, againstMaxima(result.card, overrides_.ofStudent[index], ledger_));
    const Scorecard& card = result.card;
    const Decision& decision = result.decision;

    const std::string link = ResultsFolder::feedbackLink(student.id);
    folder_.writeSources(result.work.submission);
    updateFile(folder_.root() / link, feedbackPage(result));
    archive_.add(returnedFiles(result));
    const bool reflectionMarked = std::ranges::any_of(
        decision.marks, [](const Mark& mark) { return mark.check == "reflection" && mark.points; });
    const std::vector<std::string> concerns =
        page_.add({student.id, result.name, student.late, decision.score, decision.totalGiven, link,
                   decision.problems, reflectionMarked},
                  card);
    if (decision.score && !concerns.empty()) {
      summary_.doubtful.push_back(student.id + ": " +
                                  shortened(replaceAll(join(concerns, " "), "\n", " "), 200));
    }

    GradesRow row{student.id, result.name, student.late, decision.score};
    if (record_.layout != "Canvas") row.late.reset();  // No other download tells.
    const double total = rubricTotal(card, rubrics_.at(student.assignment));
    total_ = std::max(total_, total);
    if (decision.score && card.maxScore > 0) {
      const double share = *decision.score / card.maxScore;
      row.grade = share * total;
      for (const size_t entry : match_.entriesOf[index]) shares_[entry] = share;
    }
    table_.add(row, card);
    summarise(result);
  }

  void summarise(const StudentResult& result) {
    const auto& [student, name, work, card, decision] = result;
    ++summary_.statuses[card.status];
    if (student.late) ++summary_.late;
    if (card.status == Grading::GraderError && !decision.score) ++withoutVerdict_;
    if (!decision.score) {
      summary_.undecided.push_back(
          card.status == Grading::Graded
              ? student.id + ": see the problems with overrides"
              : fmt::format("{}: {}. {}", student.id, spelling(card.status),
                            shortened(replaceAll(card.message, "\n", " "), 160)));
    }
    noteGrade(student.id, student.id, card, decision);
  }

  /// `key` names them in the ledger.
  void noteGrade(const std::string& key, const std::string& who, const Scorecard& card,
                 const Decision& decision) {
    for (const std::string& problem : decision.problems) {
      summary_.overrideProblems.push_back(who + ": " + problem);
    }
    const std::string& now = grades_[key] = gradeText(card, decision);
    if (ledger_.grades.empty()) return;
    const std::string before = ledger_.grades.contains(key) ? ledger_.grades.at(key) : "none";
    if (before != now) summary_.changes.push_back(fmt::format("{}: {} -> {}", who, before, now));
  }

  void addAbsent(size_t entry, const StudentOverrides& overrides) {
    const Scorecard nothing{.status = Grading::NotFound, .maxScore = total_};
    const Decision decision = decide(nothing, againstMaxima(nothing, overrides, ledger_));
    if (decision.score && total_ > 0) shares_[entry] = *decision.score / total_;
    const Person& person = roster_->entries[entry].person;
    noteGrade(join(splitWords(join({person.name, person.login, person.siteId}, " ")), " "),
              rosterLabel(person), nothing, decision);
  }

  void writeGradebook() {
    const GradeColumn column = findGradeColumn(*roster_, record_.column);
    updateFile(folder_.root() / "gradebook.csv",
               renderGradebook(*roster_, column, shares_, total_));
    summary_.gradebook = fmt::format(
        "{}; {} out of {} in {}", roster_->kind, counted(shares_.size(), "grade"),
        pointsText(column.maximum.value_or(total_)),
        fmt::format(fmt::runtime(column.index ? "\"{}\"" : "a new column, \"{}\"; see --column"),
                    column.heading));
    for (const auto& [entry, share] : shares_) {
      if (!column.capped || share <= 1) continue;
      summary_.capped.push_back(
          fmt::format("{}: {} is written as {}", roster_->entries[entry].person.name,
                      pointsText(share * *column.maximum), pointsText(*column.maximum)));
    }
  }

  const ResultsFolder& folder_;
  const ClassRecord& record_;
  std::optional<Roster> roster_;
  RosterMatch match_;
  Ledger ledger_;
  SortedOverrides overrides_;
  std::map<std::string, Rubric> rubrics_;

  FeedbackArchive archive_;
  ClassPage page_;
  GradesTable table_;
  ClassSummary summary_;
  std::map<size_t, double> shares_;            ///< Of full marks, by roster entry.
  std::map<std::string, std::string> grades_;  ///< For the ledger.
  double total_ = 0;                           ///< The greatest of the rubrics' totals.
  size_t withoutVerdict_ = 0;
};

}  // namespace

int publish(const ResultsFolder& folder, const ClassRecord& record) {
  return Publication(folder, record).run();
}

}  // namespace hangjury
