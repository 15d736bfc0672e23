#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "harness/classroom/class_record.h"
#include "harness/intake/roster/roster.h"

namespace hangjury {

/// A student or a team who handed in work, or someone on the roster who did not.
struct ClassMember {
  std::string id;  ///< Safe as a file's name.
  Person person;   ///< With the roster's name, if it has one.
  std::string section;
  std::vector<std::string> aliases;       ///< Logins, numbers and emails.
  std::span<const Attempt> attempts;      ///< The last one is graded.
  std::vector<size_t> rosterEntries;      ///< A team has several.
  std::vector<std::string> rosterDoubts;  ///< Why a person has to place them.
  HandIn worksheet;                       ///< What the roster says of the last hand-in.

  bool absent() const { return attempts.empty(); }
  const std::string& nameOrId() const { return person.name.empty() ? id : person.name; }
  bool isTeam() const {
    return !absent() && (attempts.back().members.size() > 1 || rosterEntries.size() > 1);
  }
};

/// Finds people by whatever an assistant may type. It is good until the record gets new attempts.
class People {
 public:
  People() = default;
  People(const ClassRecord& record, const std::optional<Roster>& roster);

  /// Those who handed in work, by id, and then those who did not.
  const std::vector<ClassMember>& all() const { return members_; }

  /// Null unless exactly one member fits.
  const ClassMember* find(const std::string& typed) const;

  /// Whom a decision names or, if a new roster has made that unclear, whom it named when given.
  const ClassMember* subjectOf(const Decision& decision) const;

  /// A sentence on why `find` gave null.
  std::string whyNotFound(const std::string& typed) const;

 private:
  void addStudent(std::span<const Attempt> attempts);
  void addEntry(const Roster& roster, size_t entry, size_t index);
  void addPerson(const Person& person, size_t index);
  void addAlias(const std::string& id, size_t index);
  void nameAbsent(size_t index);
  std::set<size_t> fitting(const std::string& typed) const;

  std::vector<std::string> withdrawn_;
  std::vector<ClassMember> members_;
  std::map<std::string, size_t> byId_;
  std::map<std::string, std::set<size_t>> byAlias_;
};

/// Whether it is a total or an adjustment that names only one of the team's members.
bool mayBeForOneOfTeam(const Decision& decision, const ClassMember& team);

}  // namespace hangjury
