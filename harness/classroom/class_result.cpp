#include "harness/classroom/class_result.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/classroom/sheet_facts.h"
#include "harness/course/points.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostCauses = 4;

/// "Doe, Jane (jdoe)" for someone who has no submission to be known by.
std::string labelOf(const ClassMember& member) {
  const std::string& name = member.person.name;
  return !member.absent() || name.empty() || name == member.id
             ? member.id
             : fmt::format("{} ({})", name, member.id);
}

/// Gathers what the students' results say about the class.
class ClassScorer {
 public:
  ClassScorer(const Classroom& classroom, Overrides overrides)
      : classroom_(classroom),
        record_(classroom.record()),
        result_{.overrideProblems = std::move(overrides.problems),
                .onSheets = std::move(overrides.onSheets)} {
    for (size_t index = record_.eventsReported; index < record_.events.size(); ++index) {
      if (!record_.events[index].movesGrades) continue;
      const std::string& student = record_.events[index].student;
      const ClassMember* member = classroom.people().find(student);
      newEvents_[member != nullptr ? member->id : student].push_back(index);
    }
  }

  void add(const StudentResult& one) {
    const ClassMember& member = one.student;
    const std::string label = labelOf(member);
    for (const std::vector<Review>* reviews : {&one.grade.warnings, &one.grade.reviews}) {
      for (const Review& review : *reviews) {
        if (!review.decision.empty()) addProblem(label, review);
      }
    }
    for (const Mark& note : one.grade.notes)
      result_.notes.push_back(fmt::format("{}: {} ({})", label, note.comment, note.who));
    noteChange(one, label);
    if (const double most = classMaximum(one.graded().card); one.grade.score && most > 0) {
      for (const size_t entry : member.rosterEntries) shares_[entry] = *one.grade.score / most;
    }
    const bool cameOtherwise =
        member.absent() ? one.partner != nullptr : member.attempts.back().byHand;
    if (cameOtherwise && !isNamedByHand(record_.download.layout))
      result_.notInBulkUpload.push_back(label);
    if (!member.absent()) {
      addWork(one);
      const auto& [api, keepsRule] = one.card.publicVersion;
      if (!api.empty())
        result_.publicVersions["Has the class of the built-in rubric " + api].push_back(member.id);
      if (keepsRule)
        result_.publicVersions["Follows the standard rule exactly"].push_back(member.id);
    } else if (!one.partner) {
      result_.handedInNothing.push_back(label);
    }
  }

  ClassResult finish() && {
    if (untimed_ > 0) {
      result_.warnings.insert(fmt::format("Taken to be on time, with no hand-in time: {}.",
                                          counted(untimed_, "submission")));
    }
    for (const auto& [id, number] : record_.download.outdated) {
      result_.outdated.push_back(
          fmt::format("{0}: it is attempt {1}; attempt {2} is still the one graded. To go back, "
                      "add a copy of attempts/{0}/{1}",
                      id, number, record_.attempts.at(id).size()));
    }
    noteLostGrades();
    mentionStrayFixes();
    if (const std::optional<Roster>& roster = classroom_.roster()) fillIn(*roster);
    return std::move(result_);
  }

 private:
  void addProblem(const std::string& label, const Review& review) {
    const bool wholeClass = record_.decisionById.at(review.decision)->student == kWholeClass;
    if (wholeClass && !classProblems_.insert(review.inFiles).second) return;
    result_.overrideProblems.push_back((wholeClass ? "the whole class" : label) + ": " +
                                       review.inFiles);
  }

  void addWork(const StudentResult& one) {
    const Attempt& attempt = one.student.attempts.back();
    for (const std::string& reason : one.reruns) ++result_.reruns[reason];
    if (one.card.status == Grading::GraderError && one.grade.held()) ++result_.withoutVerdict;
    if (attempt.carried != CarriedOver::Nothing) {
      result_.carriedOver.push_back(fmt::format(
          "{}: the {} of attempt {}", attempt.id,
          attempt.carried == CarriedOver::Code ? "code" : "reflection", attempt.number - 1));
    }
    result_.warnings.insert(one.card.run.warnings.begin(), one.card.run.warnings.end());
    if (hidesChecks(one.card)) {
      result_.warnings.insert(
          "Hidden checks count in grades.csv and the gradebook, so importing it gives them away. "
          "The feedback leaves them out until `hangjury report` runs after `hidden_until`.");
    }
    if (!one.partner) adviseOnLateness(attempt, one.grade);
  }

  void adviseOnLateness(const Attempt& attempt, const Grade& grade) {
    const std::optional<LatePolicy>& policy = classroom_.rubricOf(attempt.assignment).term.late;
    const HandIn& handIn = grade.handIn;
    if (!policy) {
      const auto decisions = classroom_.decisionsOn(*classroom_.people().find(attempt.id));
      if (std::ranges::count(decisions, "submitted", &Decision::check) > 0) {
        result_.warnings.insert(
            "The hand-in times cost nothing, since the rubric has no [late] table.");
      }
      return;
    }
    if (attempt.layout == "Canvas" ||
        (classroom_.roster() && classroom_.roster()->kind == "Canvas")) {
      result_.warnings.insert(
          "Canvas can apply a late policy of its own. Turn that off for this assignment, or "
          "late work is charged twice.");
    }
    if (handIn.written.empty() && grade.lateness && !grade.lateness->known) {
      result_.lacksTimes = true;
    } else if (handIn.written.empty() && grade.lateness && !marksLateWork(attempt.layout)) {
      result_.lacksTimes = true;
      ++untimed_;
    }
  }

  void noteChange(const StudentResult& one, const std::string& label) {
    const auto last = record_.grades.find(one.student.id);
    const std::string before = last != record_.grades.end() ? last->second : "none";
    const std::string now = gradeText(one);
    if (now == before) return;
    result_.report.grades[one.student.id] = now;
    if (record_.grades.empty()) return;
    result_.report.changes.push_back(
        fmt::format("{}: {} -> {} ({})", label, before, now, causeOf(one)));
  }

  /// Those of students who are no longer members of the class under the id that had the grade.
  void noteLostGrades() {
    for (const auto& [id, before] : record_.grades) {
      const ClassMember* member = classroom_.people().find(id);
      const bool withdrawn = std::ranges::binary_search(record_.download.withdrawn, id);
      if (before == "none" || (member != nullptr && (member->id == id || !withdrawn))) continue;
      result_.report.grades[id] = "none";
      result_.report.changes.push_back(
          fmt::format("{}: {} -> none (no longer {})", id, before,
                      withdrawn ? "in the download" : "on the roster"));
    }
  }

  /// The facts about this student that have been added since the last report.
  std::string causeOf(const StudentResult& one) {
    std::set<size_t> indices;
    for (const std::string& id :
         {std::string(kWholeClass), one.student.id, one.graded().student.id}) {
      indices.insert(newEvents_[id].begin(), newEvents_[id].end());
    }
    std::vector<std::string> causes;
    for (const size_t index : indices) causes.push_back(shortened(record_.events[index].text, 160));
    if (causes.size() > kMostCauses) {
      causes.erase(causes.begin(), causes.end() - kMostCauses);
      causes.emplace_back("and more: see `hangjury history`");
    }
    if (std::ranges::count(one.grade.reviews, Concern::Fix, &Review::concern) > 0)
      causes.emplace_back("the fix by staff is out of date");
    if (!one.grade.partner.empty() && !one.partner)
      causes.push_back("the partner, " + shortened(one.grade.partner, 80) +
                       ", has no grade to share");
    return causes.empty() ? "it was graded or scored again" : join(causes, "; ");
  }

  void mentionStrayFixes() {
    std::error_code missing;
    for (const auto& entry :
         std::filesystem::directory_iterator(classroom_.folder().fix(""), missing)) {
      const std::string name = entry.path().filename();
      if (name.starts_with('.') || std::ranges::count(record_.students, name, &Attempt::id) > 0)
        continue;
      result_.warnings.insert(
          fmt::format("fixes/{} is not used: it is not named after an id in grades.csv.", name));
    }
  }

  void fillIn(const Roster& roster) {
    const double total = classroom_.fullMarks();
    try {
      result_.gradebook = fillGradebook(roster, record_.settings.column, shares_, total);
      const GradeColumn& column = result_.gradebook->column;
      if (roster.kind != "plain" && column.index && !column.maximum) {
        result_.warnings.insert(fmt::format(
            "The roster does not say what \"{}\" is out of. Check that it is {} before you import.",
            column.heading, pointsText(total)));
      }
    } catch (const InputError& error) {
      // The roster was kept by a version that guessed, and the other results are still good.
      result_.warnings.insert(fmt::format("There is no gradebook, because {}.", error.what()));
    }
  }

  const Classroom& classroom_;
  const ClassRecord& record_;
  ClassResult result_;
  std::map<std::string, std::vector<size_t>> newEvents_;  ///< By id, or `kWholeClass`.
  std::set<std::string> classProblems_;
  size_t untimed_ = 0;
  std::map<size_t, double> shares_;  ///< Of full marks, by roster entry.
};

}  // namespace

std::string gradeText(const StudentResult& result) {
  const Scorecard& card = result.graded().card;
  const Grade& grade = result.grade;
  if (grade.held() && result.graded().student.absent()) return "none";
  if (grade.held() && card.status != Grading::Graded) return spelling(card.status);
  return fmt::format("{}/{}{}", pointsText(grade.score.value_or(card.score)),
                     pointsText(classMaximum(card)), grade.held() ? ", held" : "");
}

ClassResult scoreClass(Classroom& classroom,
                       const std::function<void(const StudentResult&)>& take) {
  ClassScorer scorer(classroom, recordOverrides(classroom, RowsToRecord::All));
  for (const ClassMember& member : classroom.people().all()) {
    const StudentResult result = classroom.resultOf(member);
    scorer.add(result);
    take(result);
  }
  return std::move(scorer).finish();
}

void recordReport(Classroom& classroom, const ClassResult& result) {
  const ClassRecord& record = classroom.record();
  if (record.eventsReported < record.events.size() || !result.report.grades.empty())
    classroom.add(result.report);
}

}  // namespace hangjury
