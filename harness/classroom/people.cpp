#include "harness/classroom/people.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string sortedName(const std::string& name) {
  std::vector<std::string> words = nameWords(name);
  std::ranges::sort(words);
  return join(words, " ");
}

RosterMatch matchStudents(const ClassRecord& record, const Roster& roster) {
  Course course{.layout = record.download.layout};
  for (const Attempt& student : record.students) {
    course.students.push_back({student.id, student.person, student.members, student.late});
  }
  return matchRoster(course, roster);
}

}  // namespace

People::People(const ClassRecord& record, const std::optional<Roster>& roster)
    : withdrawn_(record.download.withdrawn) {
  for (const Attempt& student : record.students) addStudent(record.attempts.at(student.id));
  if (!roster) return;
  const RosterMatch match = matchStudents(record, *roster);
  for (size_t index = 0; index < match.entriesOf.size(); ++index) {
    const std::vector<size_t>& entries = match.entriesOf[index];
    for (const size_t entry : entries) addEntry(*roster, entry, index);
    // Canvas's file names hold only a squashed form of the name.
    const std::string name = entries.size() == 1 ? roster->entries[entries[0]].person.name : "";
    if (!name.empty()) members_[index].person.name = name;
  }
  for (const size_t index : match.notOnRoster) {
    members_[index].rosterDoubts.emplace_back(
        match.entriesOf[index].empty() ? "Not on the roster." : "A member is not on the roster.");
  }
  for (const auto& [index, reason] : match.doubts) members_[index].rosterDoubts.push_back(reason);
  for (const size_t entry : match.handedInNothing) {
    members_.push_back({.person = roster->entries[entry].person});
    addEntry(*roster, entry, members_.size() - 1);
  }
  for (size_t index = record.students.size(); index < members_.size(); ++index) nameAbsent(index);
}

void People::addStudent(std::span<const Attempt> attempts) {
  const Attempt& last = attempts.back();
  const size_t index = byId_[last.id] = members_.size();
  members_.push_back({.id = last.id, .person = last.person, .attempts = attempts});
  addAlias(last.id, index);
  addPerson(last.person, index);
  for (const Person& member : last.members) addPerson(member, index);
}

void People::addEntry(const Roster& roster, size_t entry, size_t index) {
  ClassMember& member = members_[index];
  // One member's extension is the team's.
  const HandIn& handIn = roster.entries[entry].handIn;
  if (member.rosterEntries.empty() || !handIn.extendedUntil.empty()) member.worksheet = handIn;
  member.rosterEntries.push_back(entry);
  addPerson(roster.entries[entry].person, index);
  if (!member.section.empty()) return;
  member.section = typedCell(roster.table.rows[roster.entries[entry].row],
                             roster.table.column({"section", "sections", "sectionname"}));
}

void People::addPerson(const Person& person, size_t index) {
  if (!person.name.empty()) byAlias_[sortedName(person.name)].insert(index);
  std::vector<std::string>& aliases = members_[index].aliases;
  for (const std::string& id : {person.login, person.email, person.studentNumber, person.siteId}) {
    if (id.empty()) continue;
    addAlias(id, index);
    if (std::ranges::count(aliases, id) == 0) aliases.push_back(id);
  }
}

/// `42` may be `0042` after a spreadsheet, but never the other way round, so both are kept.
void People::addAlias(const std::string& id, size_t index) {
  for (const std::string& alias : {lowercased(id), comparableId(id)}) byAlias_[alias].insert(index);
}

/// Someone without a submission is known by the first alias that is theirs alone.
void People::nameAbsent(size_t index) {
  ClassMember& member = members_[index];
  std::vector<std::string> names = member.aliases;
  names.push_back(member.person.name);
  const auto own = std::ranges::find_if(names, [&](const std::string& name) {
    return find(name) == &member && name.find('/') == name.npos && !name.starts_with('.');
  });
  member.id = own != names.end() ? *own : fmt::format("roster-{}", member.rosterEntries[0] + 1);
  byId_.emplace(member.id, index);
}

const ClassMember* People::find(const std::string& typed) const {
  const std::set<size_t> found = fitting(typed);
  return found.size() == 1 ? &members_[*found.begin()] : nullptr;
}

const ClassMember* People::subjectOf(const Decision& decision) const {
  const ClassMember* named = find(decision.student);
  return named != nullptr ? named : find(decision.studentId);
}

std::string People::whyNotFound(const std::string& typed) const {
  if (std::ranges::binary_search(withdrawn_, typed))
    return fmt::format("\"{}\" is no longer in the download.", typed);
  const std::string shown = shortened(typed, 120);
  std::vector<std::string> ids;
  for (const size_t index : fitting(typed)) ids.push_back(members_[index].id);
  if (!ids.empty()) {
    return fmt::format("\"{}\" is more than one student: {}.", shown,
                       shortened(join(ids, ", "), 200));
  }
  for (const ClassMember& member : members_) ids.push_back(member.id);
  return fmt::format("\"{}\" is nobody in this class; the nearest id is {}.", shown,
                     nearest(shown, ids));
}

std::set<size_t> People::fitting(const std::string& typed) const {
  // Our own tables put an apostrophe before an id that looks like a formula.
  for (const std::string& id : {typed, typed.substr(typed.starts_with('\'') ? 1 : 0)}) {
    if (byId_.contains(id)) return {byId_.at(id)};
  }
  for (const std::string& alias : {lowercased(typed), comparableId(typed), sortedName(typed)}) {
    if (!alias.empty() && byAlias_.contains(alias)) return byAlias_.at(alias);
  }
  return {};
}

bool mayBeForOneOfTeam(const Decision& decision, const ClassMember& team) {
  const std::string& typed = decision.student;
  return team.isTeam() && typed != kWholeClass && !decision.points.empty() &&
         isAmong(lowercased(decision.check), {"total", "adjust"}) &&
         comparableId(typed) != comparableId(team.id) &&
         sortedName(typed) != sortedName(team.attempts.back().person.name);
}

}  // namespace hangjury
