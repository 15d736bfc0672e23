#include "harness/classroom/classroom.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/classroom/fixes.h"
#include "harness/classroom/overrides.h"
#include "harness/classroom/people.h"
#include "harness/classroom/rescoring.h"
#include "harness/course/points.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/scorecard_json.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// "82/100", "not-built" or "82/100, held".
std::string gradeText(const Scorecard& card, const Grade& grade) {
  if (grade.held() && card.status != Grading::Graded) return spelling(card.status);
  return fmt::format("{}/{}{}", pointsText(grade.score.value_or(card.score)),
                     pointsText(classMaximum(card)), grade.held() ? ", held" : "");
}

/// "Doe, Jane (jdoe)", for someone who has no submission to be known by.
std::string rosterLabel(const Person& person) {
  for (const std::string& id : {person.login, person.email, person.studentNumber, person.siteId}) {
    if (!id.empty()) return person.name.empty() ? id : fmt::format("{} ({})", person.name, id);
  }
  return person.name;
}

void addAliases(const Person& person, std::vector<std::string>& aliases) {
  for (const std::string& id : {person.login, person.email, person.studentNumber, person.siteId}) {
    if (!id.empty() && std::ranges::count(aliases, id) == 0) aliases.push_back(id);
  }
}

Scorecard absentCard(double maxScore) {
  return {.status = Grading::NotFound, .message = "Nothing was handed in.", .maxScore = maxScore};
}

}  // namespace

class ClassScorer {
 public:
  enum class Use { WholeClass, ReadOnly };

  ClassScorer(const ResultsFolder& folder, const ClassRecord& record, Use use)
      : writes_(use == Use::WholeClass),
        folder_(folder),
        record_(record),
        roster_(folder.keptRoster()),
        match_(roster_ ? matchRoster(record, *roster_) : RosterMatch()),
        overrides_(writes_ ? loadOverrides(folder, record, roster_) : ClassOverrides()),
        result_{.overrideProblems = overrides_.problems, .ledger = folder.readLedger()},
        earlierGrades_(std::exchange(result_.ledger.grades, {})) {
    match_.entriesOf.resize(record.students.size());
    for (const auto& [assignment, kept] : record.rubrics) {
      rubrics_[assignment] = restoreRubric(kept, assignment);
    }
    loadTimes();
  }

  StudentResult score(size_t index) {
    const Enrolled& student = record_.students[index];
    StudentResult one{.student = student, .name = nameOf(index), .work = folder_.readWork(student)};
    describe(index, one);
    const Circumstances circumstances = circumstancesOf(index);
    Scorecard& card = one.card = scorecardOf(student, one.work.submission);
    // They are about the rubric or the machine, so the instructor is told and not the student.
    result_.warnings.insert(card.run.warnings.begin(), card.run.warnings.end());
    card.run.warnings.clear();
    one.grade = noteGrade(student.id, student.id, card, overrides_.ofStudent[index], circumstances);
    if (record_.layout == "Canvas" || circumstances.handIn.markedLate)
      one.late = circumstances.handIn.markedLate;
    if (const auto& lateness = one.grade.lateness; lateness && lateness->submitted)
      one.late = lateness->days > 0;
    for (const ManualItem& item : card.manual) {
      if (!one.grade.totalGiven && !overrides_.onSheets.contains({index, item.id}))
        one.notOnSheets.push_back(item);
    }
    if (hidesChecks(card)) {
      result_.warnings.insert(
          "Hidden checks count in grades.csv and the gradebook, so importing it gives them away. "
          "The feedback leaves them out until `hangjury report` runs after `hidden_until`.");
    }
    if (one.grade.totalGiven) card.referrals.clear();
    if (card.status == Grading::GraderError && one.grade.held()) ++result_.withoutVerdict;

    const double total =
        rubricTotal(card, rubrics_.at(student.assignment)) + (classMaximum(card) - card.maxScore);
    total_ = std::max(total_, total);
    if (one.grade.score && classMaximum(card) > 0) {
      const double share = *one.grade.score / classMaximum(card);
      one.scaledScore = share * total;
      for (const size_t entry : match_.entriesOf[index]) shares_[entry] = share;
    }
    return one;
  }

  /// By these rows alone, whatever was scored before.
  StudentResult scoreWith(size_t index, const Enrolled& student,
                          const std::vector<Override>& rows) {
    const size_t enrolled = record_.students.size();
    // What absent people are marked out of is known only from a scorecard.
    if (index >= enrolled && total_ == 0 && enrolled > 0) score(0);
    result_ = {};
    overrides_ = {};
    for (const Override& row : rows) {
      if (row.writtenOutOf) result_.ledger.maxima[row.key()] = *row.writtenOutOf;
    }
    if (index < enrolled) {
      overrides_.ofStudent[index] = rows;
      return score(index);
    }
    overrides_.ofAbsent[index - enrolled] = rows;
    scoreAbsent(index - enrolled);
    const AbsentResult& absent = result_.absent.back();
    return {.student = student,
            .name = absent.person.name,
            .card = absentCard(total_),
            .grade = absent.grade,
            .section = absent.section};
  }

  /// After every student is scored: deals with the rest of the roster, and the gradebook.
  ClassResult finish() {
    if (untimed_ > 0) {
      result_.warnings.insert(
          fmt::format("Taken to be on time, with no hand-in time: {}. See --times.",
                      counted(untimed_, "submission")));
    }
    mentionStrayFixes();
    if (!roster_) return std::move(result_);
    for (const size_t entry : match_.handedInNothing) scoreAbsent(entry);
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
      if (writes_) std::filesystem::remove(folder_.scorecard(student.id));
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
    // A later release may excuse other checks, so a card is scored again only for another rubric.
    Scorecard card = verdict->card.rubricSha256 == rubric.sha256 ? verdict->card
                                                                 : rescored(verdict->card, rubric);
    card.rubricName = rubric.name;
    if (card.status == Grading::GraderError) ++result_.reruns["the grader failed"];
    if (writes_) updateFile(folder_.scorecard(student.id), toJson(card));
    return card;
  }

  void loadTimes() {
    if (!std::filesystem::exists(folder_.times())) return;
    const PeopleIndex people(record_, roster_);
    for (const auto& [student, handIn] : parseTimes(readFile(folder_.times()), "the times file")) {
      const std::optional<size_t> index = people.find(student);
      if (!index) {
        result_.warnings.insert(
            fmt::format("In {}, {}", handIn.source, people.whyNotFound(student)));
      } else if (const HandIn& first = times_.try_emplace(*index, handIn).first->second;
                 first.written != handIn.written) {
        timeConflicts_[*index] =
            fmt::format("It has two hand-in times: in {}, and in {}.", first.source, handIn.source);
      }
    }
    if (std::ranges::none_of(rubrics_,
                             [](const auto& one) { return one.second.term.late.has_value(); })) {
      result_.warnings.insert(
          "The hand-in times cost nothing, since the rubric has no [late] table.");
    }
  }

  /// The times file beats the download, which beats the worksheet.
  HandIn handInOf(size_t index) const {
    const Enrolled& student = record_.students[index];
    HandIn handIn;
    if (!match_.entriesOf[index].empty()) {
      handIn = handInOnWorksheet(*roster_, roster_->entries[match_.entriesOf[index].front()]);
    }
    const HandIn onSite = handIn;
    const bool markedLate = student.late || handIn.markedLate;
    if (!student.submitted.empty()) handIn = {student.submitted, "the download"};
    if (times_.contains(index)) handIn = times_.at(index);
    handIn.markedLate = markedLate;
    handIn.markedOnTime = onSite.markedOnTime || record_.layout == "Canvas";
    handIn.extendedUntil = onSite.extendedUntil;
    return handIn;
  }

  void adviseOnLateness(const LatePolicy& policy, const HandIn& handIn) {
    const bool canvas = record_.layout == "Canvas";
    if (canvas || (roster_ && roster_->kind == "Canvas")) {
      result_.warnings.insert(
          "Canvas can apply a late policy of its own. Turn that off for this assignment, or "
          "late work is charged twice.");
    }
    if (canvas && times_.empty()) {
      result_.warnings.insert("A Canvas download has no hand-in times: give them with --times.");
    }
    if (handIn.written.empty() && !handIn.markedLate && !canvas) ++untimed_;
    if (policy.timeZone.empty() && !handIn.written.empty() && !parseTime(handIn.written)) {
      result_.warnings.insert(
          "Hand-in times without an offset are read with that of `due`. If the clocks change near "
          "it, name the `time_zone` under [late].");
    }
  }

  Circumstances circumstancesOf(size_t index) {
    const Enrolled& student = record_.students[index];
    Circumstances all{rubrics_.at(student.assignment).term.late, handInOf(index)};
    if (all.latePolicy) {
      adviseOnLateness(*all.latePolicy, all.handIn);
      if (timeConflicts_.contains(index))
        all.reviews.push_back({Concern::Late, true, timeConflicts_.at(index)});
    }
    if (fixDigest(folder_, student.id) != student.fix) {
      ++result_.reruns["their files in fixes/ have changed"];
      all.reviews.push_back({Concern::Fix, true,
                             fmt::format("fixes/{} has changed since it was graded.", student.id)});
    } else if (!student.fix.empty() && student.unfixedWork.empty()) {
      all.reviews.push_back(
          {Concern::Fix, true,
           fmt::format("fixes/{} was made for a submission that has since been replaced.",
                       student.id)});
    }
    if (std::ranges::count(match_.notOnRoster, index) > 0) {
      all.reviews.push_back({Concern::Roster, false,
                             match_.entriesOf[index].empty() ? "Not on the roster."
                                                             : "A member is not on the roster."});
    }
    for (const auto& [doubted, reason] : match_.doubts) {
      if (doubted == index) all.reviews.push_back({Concern::Roster, false, reason});
    }
    return all;
  }

  void mentionStrayFixes() {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder_.fix(""), missing)) {
      const std::string name = entry.path().filename();
      if (name.starts_with('.') || std::ranges::count(record_.students, name, &Enrolled::id) > 0)
        continue;
      result_.warnings.insert(
          fmt::format("fixes/{} is not used: it is not named after an id in grades.csv.", name));
    }
  }

  std::string sectionOf(size_t entry) const {
    const CsvTable& table = roster_->table;
    return typedCell(table.rows[roster_->entries[entry].row],
                     table.column({"section", "sections", "sectionname"}));
  }

  /// Fills in all that does not bear on the grade.
  void describe(size_t index, StudentResult& one) const {
    const Enrolled& student = one.student;
    addAliases(student.person, one.aliases);
    for (const Person& member : student.members) addAliases(member, one.aliases);
    for (const size_t entry : match_.entriesOf[index]) {
      addAliases(roster_->entries[entry].person, one.aliases);
      if (one.section.empty()) one.section = sectionOf(entry);
    }
    const Submission& graded = one.work.submission;
    if (!student.unfixedWork.empty())
      one.fixDifference = differenceOf(folder_.readOwnWork(student).submission, graded);
    if (!graded.reflection || graded.reflection->unreadableRival.empty()) return;
    const std::string link = ResultsFolder::reflectionLink(student.id, *graded.reflection);
    if (std::filesystem::exists(folder_.root() / link)) one.reflectionLink = link;
  }

  /// Canvas's file names hold only a squashed form of the name.
  std::string nameOf(size_t index) const {
    const std::vector<size_t>& entries = match_.entriesOf[index];
    const std::string listed = entries.size() == 1 ? roster_->entries[entries[0]].person.name : "";
    return listed.empty() ? record_.students[index].person.name : listed;
  }

  /// `key` names the person in the ledger, and `who` in lists.
  Grade noteGrade(const std::string& key, const std::string& who, const Scorecard& card,
                  std::vector<Override>& overrides, const Circumstances& circumstances) {
    noteMaxima(card, overrides, result_.ledger);
    Grade grade = gradeOf(card, overrides, circumstances);
    for (const std::string& warning : grade.warnings)
      result_.overrideProblems.push_back(who + ": " + warning);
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
    AbsentResult& absent = result_.absent.emplace_back(
        AbsentResult{.person = person, .section = sectionOf(entry), .maxScore = total_});
    addAliases(person, absent.aliases);
    if (!overrides_.ofAbsent.contains(entry)) return;
    const Grade& grade = absent.grade =
        noteGrade(join(splitWords(join({person.name, person.login, person.siteId}, " ")), " "),
                  rosterLabel(person), absentCard(total_), overrides_.ofAbsent[entry],
                  {rubrics_.begin()->second.term.late});
    if (grade.score && total_ > 0) shares_[entry] = *grade.score / total_;
  }

  bool writes_;
  const ResultsFolder& folder_;
  const ClassRecord& record_;
  std::optional<Roster> roster_;
  RosterMatch match_;
  ClassOverrides overrides_;
  ClassResult result_;
  std::map<std::string, std::string> earlierGrades_;
  std::map<std::string, Rubric> rubrics_;
  std::map<size_t, HandIn> times_;  ///< From the times file, by student.
  std::map<size_t, std::string> timeConflicts_;
  size_t untimed_ = 0;
  std::map<size_t, double> shares_;  ///< Of full marks, by roster entry.
  double total_ = 0;                 ///< The greatest of the rubrics' totals.
};

SingleScorer::SingleScorer(const ResultsFolder& folder, const ClassRecord& record)
    : scorer_(std::make_unique<ClassScorer>(folder, record, ClassScorer::Use::ReadOnly)) {}

SingleScorer::~SingleScorer() = default;

StudentResult SingleScorer::score(size_t index, const Enrolled& student,
                                  const std::vector<Override>& rows) {
  return scorer_->scoreWith(index, student, rows);
}

ClassResult scoreClass(const ResultsFolder& folder, const ClassRecord& record,
                       const std::function<void(const StudentResult&)>& take) {
  ClassScorer scorer(folder, record, ClassScorer::Use::WholeClass);
  folder.tidy(record);
  prepareOverrides(folder.overrides());
  for (size_t index = 0; index < record.students.size(); ++index) take(scorer.score(index));
  return scorer.finish();
}

}  // namespace hangjury
