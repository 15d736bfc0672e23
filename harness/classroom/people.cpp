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

}  // namespace

RosterMatch matchRoster(const ClassRecord& record, const Roster& roster) {
  Course course{.layout = record.layout};
  for (const Enrolled& student : record.students) {
    course.students.push_back({student.id, student.person, student.members, student.late});
  }
  return matchRoster(course, roster);
}

PeopleIndex::PeopleIndex(const ClassRecord& record, const std::optional<Roster>& roster) {
  const RosterMatch match = roster ? matchRoster(record, *roster) : RosterMatch();
  for (size_t index = 0; index < record.students.size(); ++index) {
    const Enrolled& student = record.students[index];
    byId_[student.id] = index;
    byAlias_[lowercased(student.id)].insert(index);
    add(student.person, index);
    for (const Person& member : student.members) add(member, index);
    if (student.members.size() > 1 || (roster && match.entriesOf[index].size() > 1))
      teams_.insert(index);
    if (!roster) continue;
    for (const size_t entry : match.entriesOf[index]) add(roster->entries[entry].person, index);
  }
  for (const size_t entry : match.handedInNothing) {
    add(roster->entries[entry].person, record.students.size() + entry);
  }
}

std::optional<size_t> PeopleIndex::find(const std::string& typed) const {
  const std::set<size_t> found = fitting(typed);
  return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

std::string PeopleIndex::whyNotFound(const std::string& typed) const {
  std::vector<std::string> ids;
  for (const auto& [id, index] : byId_) ids.push_back(id);
  return fmt::format("\"{}\" is {}; the nearest id is {}.", shortened(typed, 120),
                     fitting(typed).empty() ? "nobody in this class" : "more than one student",
                     nearest(shortened(typed, 120), ids));
}

bool PeopleIndex::namesOneMember(const std::string& typed, const Enrolled& team,
                                 size_t index) const {
  return teams_.contains(index) && lowercased(typed) != lowercased(team.id) &&
         sortedName(typed) != sortedName(team.person.name);
}

std::set<size_t> PeopleIndex::fitting(const std::string& typed) const {
  // Our own tables put an apostrophe before an id that looks like a formula.
  for (const std::string& id : {typed, typed.substr(typed.starts_with('\'') ? 1 : 0)}) {
    if (byId_.contains(id)) return {byId_.at(id)};
  }
  for (const std::string& alias : {lowercased(typed), sortedName(typed)}) {
    if (byAlias_.contains(alias)) return byAlias_.at(alias);
  }
  return {};
}

void PeopleIndex::add(const Person& person, size_t index) {
  for (const std::string& alias :
       {sortedName(person.name), person.siteId, person.studentNumber, person.login, person.email}) {
    if (!alias.empty()) byAlias_[lowercased(alias)].insert(index);
  }
}

}  // namespace hangjury
