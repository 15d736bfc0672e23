#include "harness/classroom/sheet_facts.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/classroom/basis.h"
#include "reference/support/digest.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// What a row gives, whatever its comment and its author.
std::string subjectOf(const Decision& row, const People& people) {
  const ClassMember* member = people.find(row.student);
  return join(
      {member != nullptr ? member->id : row.student, lowercased(row.check), plainPoints(row.points),
       row.line, row.points.empty() && lowercased(row.check) != "accept" ? row.comment : ""},
      "\n");
}

/// Adds the rows that are new. `earlier` holds the last row that was seen on each subject.
void recordRows(Classroom& classroom, const std::vector<Decision>& rows,
                const std::map<std::string, const Decision*>& earlier, RowsToRecord which,
                Entry entry) {
  for (Decision row : rows) {
    const auto known = classroom.record().decisionById.find(row.id);
    if (known != classroom.record().decisionById.end() && !known->second->rowLeft) continue;
    const std::optional<double> outOf = row.basis.maximum;
    const auto same = earlier.find(subjectOf(row, classroom.people()));
    if (same != earlier.end()) {
      row.studentId = same->second->studentId;
      row.basis = same->second->basis;
      row.origin = same->second->origin.empty() ? same->second->id : same->second->origin;
    } else if (const bool whole = classroom.giveBasis(row);
               row.studentId.empty() || (!whole && which != RowsToRecord::All)) {
      continue;
    }
    if (outOf) row.basis.maximum = outOf;
    entry.decisions.push_back(std::move(row));
  }
  if (!entry.decisions.empty() || !entry.rowsLeft.empty()) classroom.add(std::move(entry));
}

}  // namespace

Overrides recordOverrides(Classroom& classroom, RowsToRecord which) {
  Overrides overrides = readOverrides(classroom.folder().overrides(), classroom.people());
  std::map<std::string, std::string> places;
  std::vector<Decision> confirmations;
  std::vector<Decision> others;
  for (const Decision& row : overrides.rows) {
    places[row.id] = row.where;
    (isConfirmation(row) ? confirmations : others).push_back(row);
  }
  Entry entry;
  std::map<std::string, const Decision*> earlier;
  for (const Decision& decision : classroom.record().decisions) {
    if (decision.source != Source::Sheet) continue;
    earlier[subjectOf(decision, classroom.people())] = &decision;
    if (!decision.rowLeft && !places.contains(decision.id)) entry.rowsLeft.push_back(decision.id);
  }
  recordRows(classroom, others, earlier, which, std::move(entry));
  // They may be about rows that were written together with them.
  recordRows(classroom, confirmations, {}, which, {});
  classroom.moveRows(places);
  for (const Decision& row : overrides.rows) {
    const auto known = classroom.record().decisionById.find(row.id);
    if (known == classroom.record().decisionById.end() || !known->second->withdrawn) continue;
    overrides.problems.push_back(
        row.where + ": it has no effect, since it was withdrawn or replaced in the browser.");
  }
  return overrides;
}

std::vector<std::string> recordTimes(Classroom& classroom, const std::vector<TimesRow>& rows) {
  std::vector<std::string> unused;
  Entry entry;
  std::set<std::string> given;
  std::set<const ClassMember*> timed;
  for (const auto& [student, handIn] : rows) {
    const ClassMember* member = classroom.people().find(student);
    // The row is kept, since its student's work may come later.
    if (member == nullptr)
      unused.push_back(
          fmt::format("In {}, {}", handIn.source, classroom.people().whyNotFound(student)));
    Decision time{
        .id = "time-" + sha256((member != nullptr ? member->id : student) + "\n" + handIn.written)
                            .substr(0, 20),
        .student = member != nullptr ? member->id : student,
        .check = "submitted",
        .points = handIn.written,
        .who = operatorName(),
        .source = Source::TimesFile,
        .where = handIn.source};
    time.studentId = time.student;
    const bool hasWork = member != nullptr && !member->absent();
    if (hasWork) time.basis = {member->attempts.back().code, member->attempts.back().reflection};
    const auto known = classroom.record().decisionById.find(time.id);
    const bool isNew = known == classroom.record().decisionById.end();
    if (!isNew && hasWork && !isForAttempt(known->second->basis, member->attempts.back())) {
      unused.push_back(fmt::format(
          "In {0}, the time is that of an earlier attempt. If it is also that of the new one, "
          "add this row to the overrides: {1},submitted,{2}",
          handIn.source, member->id, handIn.written));
      continue;
    }
    if (member != nullptr) timed.insert(member);
    if (given.insert(time.id).second && (isNew || known->second->rowLeft))
      entry.decisions.push_back(std::move(time));
  }
  for (const ClassMember* member : timed) {
    for (const Decision* time : classroom.decisionsOn(*member)) {
      const bool current = member->absent() || isForAttempt(time->basis, member->attempts.back());
      if (time->source == Source::TimesFile && current && !given.contains(time->id))
        entry.rowsLeft.push_back(time->id);
    }
  }
  if (!entry.decisions.empty() || !entry.rowsLeft.empty()) classroom.add(std::move(entry));
  return unused;
}

}  // namespace hangjury
