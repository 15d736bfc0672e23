#include "harness/classroom/classroom.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "harness/classroom/basis.h"
#include "harness/classroom/fixes.h"
#include "harness/classroom/rescoring.h"
#include "reference/support/digest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::vector<std::string> reasonsToRerun(const std::optional<StoredVerdict>& verdict,
                                        const RubricRecord& kept, const Rubric& rubric) {
  if (!verdict) return {"not graded yet, because a run was cut short"};
  std::vector<std::string> reasons;
  if (verdict->stamp.judging != kept.judging) {
    reasons.emplace_back("the rubric changes how work is judged; only its points were applied");
  } else if (verdict->stamp.settings != kept.settings) {
    reasons.emplace_back("graded with other options or another version than the last run's");
  }
  if (const auto ids = newlyTurnedOn(*verdict, rubric); !ids.empty()) {
    reasons.push_back("turned on but never run, so not counted: " + join(ids, ", "));
  }
  if (verdict->card.status == Grading::GraderError) reasons.emplace_back("the grader failed");
  return reasons;
}

std::optional<bool> wasLate(const Grade& grade, const std::string& layout) {
  if (grade.lateness && grade.lateness->submitted) return grade.lateness->days > 0;
  if (marksLateWork(layout) || grade.handIn.markedLate) return grade.handIn.markedLate;
  return std::nullopt;
}

double totalWithManualItems(const Scorecard& card, const Rubric& rubric) {
  return rubricTotal(card, rubric) + (classMaximum(card) - card.maxScore);
}

/// The partner's grade, with what stays the student's own: comments, the staff's notes, and the
/// reviews of their decisions and of their place on the roster.
Grade sharedGrade(const Grade& own, const StudentResult& partner) {
  Grade shared = partner.grade;
  shared.partner = partner.student.id;
  shared.notes = own.notes;
  for (const Mark& mark : own.marks) {
    if (!mark.comment.empty())
      shared.marks.push_back({.check = mark.check, .comment = mark.comment, .who = mark.who});
  }
  shared.warnings = own.warnings;
  shared.settled.clear();
  shared.reviews.clear();
  if (shared.held())
    shared.reviews.push_back(
        {Concern::Partner, true, "The partner, " + shared.partner + ", has no grade yet."});
  for (const Review& review : own.reviews) {
    if (review.concern == Concern::Roster || !review.decision.empty())
      shared.reviews.push_back(review);
  }
  if (std::ranges::any_of(shared.reviews, &Review::held)) shared.score.reset();
  for (const std::string& who : own.decidedBy) {
    if (std::ranges::count(shared.decidedBy, who) == 0) shared.decidedBy.push_back(who);
  }
  return shared;
}

}  // namespace

std::string operatorName() {
  for (const char* variable : {"USER", "LOGNAME"}) {
    if (const char* name = std::getenv(variable)) return printableLine(name);
  }
  return fmt::format("user {}", ::getuid());
}

Classroom::Classroom(const ResultsFolder& folder) : folder_(folder) {
  if (!folder.hasFirstFormat()) catchUp();
}

void Classroom::catchUp() { apply(folder_.readLog(offset_)); }

void Classroom::add(Entry entry) {
  entry.when = isoText({.seconds = std::time(nullptr)});
  if (entry.who.empty()) entry.who = operatorName();
  if (!writes_) return apply({unwritten_.emplace_back(std::move(entry))});
  folder_.append(entry);
  catchUp();
}

void Classroom::apply(const std::vector<Entry>& entries) {
  bool changed = false;
  for (const Entry& entry : entries) {
    if (entry.settings && entry.settings->roster != record_.settings.roster) keepWorksheetTimes();
    record_.add(entry);
    if (!entry.reported) ++factEntries_;
    changed = changed || entry.settings || entry.download || !entry.attempts.empty();
  }
  if (changed) {
    const Settings& settings = record_.settings;
    settingsDigest_ = sha256(encodeRecord(settings) + record_.download.layout);
    roster_.reset();
    if (!settings.roster.empty()) roster_ = readRoster(folder_.root() / settings.roster);
    people_ = People(record_, roster_);
    for (const auto& [assignment, kept] : settings.rubrics)
      rubrics_[assignment] = restoreRubric(settings, assignment);
    fullMarks_.reset();
    decisionsById_.clear();
    decisionsSorted_ = 0;
  }
  for (; decisionsSorted_ < record_.decisions.size(); ++decisionsSorted_) {
    const Decision& decision = record_.decisions[decisionsSorted_];
    const std::string& student = decision.student;
    const ClassMember* member = people_.subjectOf(decision);
    if (student == kWholeClass || member != nullptr) {
      decisionsById_[student == kWholeClass ? student : member->id].push_back(decisionsSorted_);
    }
  }
}

/// A worksheet tells only of the last hand-in, which need not be the one that was downloaded.
void Classroom::keepWorksheetTimes() {
  if (record_.settings.roster.empty()) return;
  const Roster roster = readRoster(folder_.root() / record_.settings.roster);
  const auto hasTime = [](const RosterEntry& entry) { return !entry.handIn.written.empty(); };
  if (std::ranges::none_of(roster.entries, hasTime)) return;
  const People people(record_, roster);
  for (const ClassMember& member : people.all()) {
    const std::string& time = member.worksheet.written;
    if (!member.absent() && !time.empty() && time != member.attempts.back().earlierTime)
      worksheetTimes_.try_emplace({member.id, member.attempts.size()}, time);
  }
}

const std::string& Classroom::firstWorksheetTime(const ClassMember& member) const {
  const auto kept = worksheetTimes_.find({member.id, member.attempts.size()});
  return kept != worksheetTimes_.end() ? kept->second : member.worksheet.written;
}

void Classroom::moveRows(const std::map<std::string, std::string>& places) {
  for (const auto& [id, where] : places) {
    if (record_.decisionById.contains(id)) record_.decisionById.at(id)->where = where;
  }
}

double Classroom::fullMarks() const {
  if (fullMarks_) return *fullMarks_;
  std::map<std::string, double> totals;
  double most = 0;
  for (const Attempt& student : record_.students) {
    if (totals.contains(student.assignment)) continue;
    const std::optional<StoredVerdict> verdict = folder_.readVerdict(student);
    if (!verdict) continue;
    const Rubric& rubric = rubricOf(student.assignment);
    most = std::max(most, totals[student.assignment] =
                              totalWithManualItems(rescored(verdict->card, rubric), rubric));
  }
  if (most > 0) fullMarks_ = most;
  return most;
}

std::vector<const Decision*> Classroom::decisionsOn(const ClassMember& member) const {
  std::vector<size_t> positions;
  for (const std::string_view id : {std::string_view(member.id), kWholeClass}) {
    const auto found = decisionsById_.find(id);
    if (found == decisionsById_.end() || (id == kWholeClass && member.absent())) continue;
    positions.insert(positions.end(), found->second.begin(), found->second.end());
  }
  std::ranges::sort(positions);
  std::vector<const Decision*> decisions;
  for (const size_t position : positions) {
    if (record_.decisions[position].stands()) decisions.push_back(&record_.decisions[position]);
  }
  return decisions;
}

std::string Classroom::stampOf(const ClassMember& member) const {
  std::string stamp = settingsDigest_ + join(member.rosterDoubts, " ");
  if (record_.download.inDoubt.contains(member.id)) stamp += " in doubt";
  if (!member.absent()) {
    const Attempt& attempt = member.attempts.back();
    stamp += encodeRecord(attempt) + changeStamp(folder_.verdicts() / attempt.gradedWork());
  }
  for (const Decision* decision : decisionsOn(member)) {
    stamp += decision->id;
    // Any other student's facts may bear on this one.
    if (lowercased(decision->check) == "partner")
      stamp += changeStamp(folder_.verdicts()) + std::to_string(factEntries_);
  }
  return stamp;
}

StudentFacts Classroom::factsOf(const ClassMember& member) const {
  return factsWith(member,
                   member.absent() ? std::nullopt : folder_.readVerdict(member.attempts.back()));
}

StudentFacts Classroom::factsWith(const ClassMember& member,
                                  const std::optional<StoredVerdict>& verdict) const {
  StudentFacts facts{.id = member.id,
                     .attempts = member.attempts,
                     .decisions = decisionsOn(member),
                     .downloadIsInDoubt = record_.download.inDoubt.contains(member.id),
                     .worksheet = member.worksheet,
                     .firstWorksheetTime = firstWorksheetTime(member),
                     .wasEverTeam = member.isTeam() || record_.everTeams.contains(member.id)};
  std::ranges::copy_if(facts.decisions, std::back_inserter(facts.forOneOfTeam),
                       [&](const Decision* one) { return mayBeForOneOfTeam(*one, member); });
  if (member.absent()) {
    facts.card = {
        .status = Grading::NotFound, .message = "Nothing was handed in.", .maxScore = fullMarks()};
    if (!rubrics_.empty()) facts.latePolicy = rubrics_.begin()->second.term.late;
    return facts;
  }
  const Attempt& attempt = member.attempts.back();
  const Rubric& rubric = rubricOf(attempt.assignment);
  facts.latePolicy = rubric.term.late;
  facts.classDatedBefore = record_.datedBefore.at(member.id);
  facts.card = verdict ? rescored(verdict->card, rubric)
                       : Scorecard{.assignment = attempt.assignment,
                                   .submissionId = member.id,
                                   .status = Grading::GraderError,
                                   .message = "It has not been graded yet."};
  if (fixDigest(folder_, member.id) != attempt.fix) {
    facts.reviews.push_back(
        {Concern::Fix, true, fmt::format("fixes/{} has changed since it was graded.", member.id)});
  } else if (!attempt.fix.empty() && attempt.fixedWork.empty()) {
    facts.reviews.push_back(
        {Concern::Fix, true,
         fmt::format("fixes/{} was made for a submission that has since been replaced.",
                     member.id)});
  }
  for (const std::string& doubt : member.rosterDoubts)
    facts.reviews.push_back({Concern::Roster, false, doubt});
  return facts;
}

StudentResult Classroom::ownResultOf(const ClassMember& member, const StudentFacts* sharer) const {
  const std::optional<StoredVerdict> verdict =
      member.absent() ? std::nullopt : folder_.readVerdict(member.attempts.back());
  StudentFacts facts = factsWith(member, verdict);
  facts.sharer = sharer;
  StudentResult result{.student = member, .grade = gradeOf(facts)};
  const Scorecard& card = result.card = std::move(facts.card);
  if (member.absent()) {
    result.scaledScore = result.grade.score;
    return result;
  }
  const Attempt& attempt = member.attempts.back();
  const Rubric& rubric = rubricOf(attempt.assignment);
  result.work = folder_.readWork(attempt);
  result.late = wasLate(result.grade, record_.download.layout);
  if (result.grade.score && classMaximum(card) > 0) {
    result.scaledScore =
        *result.grade.score / classMaximum(card) * totalWithManualItems(card, rubric);
  }
  if (!attempt.fixedWork.empty()) {
    result.fixDifference =
        differenceOf(folder_.readOwnWork(attempt).submission, result.work.submission);
  }
  result.reruns = reasonsToRerun(verdict, record_.settings.rubrics.at(attempt.assignment), rubric);
  if (fixDigest(folder_, member.id) != attempt.fix)
    result.reruns.emplace_back("their files in fixes/ have changed");
  return result;
}

StudentResult Classroom::resultOf(const ClassMember& member) const {
  StudentResult result = ownResultOf(member);
  const std::string typed = result.grade.partner;
  if (typed.empty()) return result;
  const ClassMember* other = people_.find(typed);
  if (other != nullptr) {
    const StudentFacts own = factsOf(member);
    result.partner = std::make_shared<StudentResult>(ownResultOf(*other, &own));
  }
  const std::string fault =
      other == nullptr ? people_.whyNotFound(typed)
      : !result.partner->grade.partner.empty()
          ? typed + " is also to have a partner's grade. Name the one whose work is graded."
      : other->absent() ? typed + " handed in nothing."
                        : "";
  if (fault.empty()) {
    result.grade = sharedGrade(result.grade, *result.partner);
    result.late = result.partner->late;
    result.scaledScore = result.grade.score ? result.partner->scaledScore : std::nullopt;
    return result;
  }
  for (const Decision* decision : decisionsOn(member)) {
    if (decision->points == typed)
      result.grade.reviews.push_back(reviewOf(*decision, Concern::Overrides, true, fault));
  }
  result.partner.reset();
  result.grade.score = result.scaledScore = std::nullopt;
  return result;
}

bool Classroom::giveBasis(Decision& decision) const {
  const bool wholeClass = decision.student == kWholeClass;
  const ClassMember* named = people_.find(decision.student);
  if (!wholeClass && named == nullptr) return false;
  decision.studentId = wholeClass ? decision.student : named->id;
  bool whole = false;
  for (const ClassMember& member : wholeClass ? people_.all() : std::span(named, 1)) {
    if (wholeClass && member.absent()) break;
    const StudentFacts facts = factsOf(member);
    const Ruling ruling = rulingOf(decision, facts.card);
    whole = ruling.fault.empty() &&
            (member.absent() ? facts.card.maxScore > 0 : !facts.card.checks.empty());
    if (ruling.kind == RulingKind::Confirm) {
      confirmFor(member, decision);
    } else if (const Basis basis = basisOf(ruling, facts); !wholeClass) {
      decision.basis = basis;
    } else if (basis.maximum != 0) {
      decision.basis = {.maximum = basis.maximum};
      break;
    }
  }
  return whole;
}

/// It is about the decisions that wait for it now: all of them, or those on the check that it
/// names.
void Classroom::confirmFor(const ClassMember& member, Decision& confirmation) const {
  const StudentFacts facts = factsOf(member);
  const Grade grade = gradeOf(facts);
  for (const std::vector<Review>* reviews : {&grade.reviews, &grade.warnings}) {
    for (const Review& review : *reviews) {
      if (review.concern != Concern::Unconfirmed) continue;
      const Ruling ruling = rulingOf(*record_.decisionById.at(review.decision), facts.card);
      const std::string named = lowercased(confirmation.points);
      if (!named.empty() && named != lowercased(ruling.mark.check)) continue;
      confirmation.confirms[confirmationKey(*ruling.decision, member.id)] = basisOf(ruling, facts);
    }
  }
}

}  // namespace hangjury
