#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "harness/classroom/records.h"
#include "harness/intake/roster/roster.h"

namespace hangjury {

/// As for the course that the record was made from.
RosterMatch matchRoster(const ClassRecord& record, const Roster& roster);

/// Finds people by whatever an assistant may type. A student is a position in
/// `ClassRecord::students`. The roster's entries that handed in nothing are numbered after them.
class PeopleIndex {
 public:
  PeopleIndex(const ClassRecord& record, const std::optional<Roster>& roster);

  /// Nothing unless exactly one person fits.
  std::optional<size_t> find(const std::string& typed) const;

  /// A sentence on why `find` gave nothing.
  std::string whyNotFound(const std::string& typed) const;

  /// Whether `typed`, which found the submission `team`, names only one of its authors.
  bool namesOneMember(const std::string& typed, const Enrolled& team, size_t index) const;

 private:
  std::set<size_t> fitting(const std::string& typed) const;
  void add(const Person& person, size_t index);

  std::map<std::string, size_t> byId_;
  std::map<std::string, std::set<size_t>> byAlias_;
  std::set<size_t> teams_;
};

}  // namespace hangjury
