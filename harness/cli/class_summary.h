#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/records.h"
#include "harness/intake/roster/roster.h"
#include "harness/reports/html/class_page.h"

namespace hangjury {

/// "Doe, Jane (jdoe)", for someone who has no submission to be known by.
std::string rosterLabel(const Person& person);

/// What an instructor has to be told about a class, gathered while its reports are written.
struct ClassSummary {
  std::map<Grading, size_t> statuses;
  size_t late = 0;
  std::string gradebook;                 ///< What the gradebook file holds; empty without a roster.
  std::map<std::string, size_t> reruns;  ///< How many students each reason for a rerun touches.
  std::vector<std::string> changes;
  std::vector<std::string> undecided;
  std::vector<std::string> doubtful;  ///< Those who have a grade and still need a person.
  std::vector<std::string> capped;
  std::vector<std::string> overrideProblems;
  std::set<std::string> warnings;

  /// These, and who and what is missing from the download and the roster, for the class report.
  std::vector<TitledList> lists(const ClassRecord& record, const std::optional<Roster>& roster,
                                const RosterMatch& match) const;

  /// For the terminal.
  std::string text(const ClassRecord& record, const std::vector<TitledList>& lists,
                   const std::filesystem::path& folder) const;
};

}  // namespace hangjury
