#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/classroom.h"
#include "harness/classroom/gradebook.h"

namespace hangjury {

/// What is true of the class as a whole. The lists hold a line for each case.
struct ClassResult {
  std::optional<Gradebook> gradebook;
  size_t withoutVerdict = 0;  ///< Those whom the grader failed, and nobody has given a total.
  std::map<std::string, size_t> reruns;  ///< How many students each reason for a rerun touches.
  std::set<std::string> warnings;
  bool lacksTimes = false;  ///< The rubric charges for lateness, and some work has no hand-in time.
  std::vector<std::string> overrideProblems;
  std::vector<std::string> notes;
  std::vector<std::string> carriedOver;
  std::vector<std::string> outdated;  ///< Earlier attempts that were handed in again.
  std::vector<std::string> handedInNothing;
  std::vector<std::string> notInBulkUpload;  ///< Their grade is for no file in the site's download.
  /// The students' ids, by the way in which their work matches a public version.
  std::map<std::string, std::vector<std::string>> publicVersions;
  std::set<std::pair<std::string, std::string>> onSheets;  ///< See `Overrides`.
  /// The grades that have changed, each with its cause. Add it to the log once it has been shown,
  /// so that a run that is cut short leaves its changes for the next one to list.
  Entry report{.reported = true};
};

/// Records the overrides and works out every grade. Members go to `take` one at a time, so that a
/// large class is never in memory at once. The folder must be locked.
ClassResult scoreClass(Classroom& classroom, const std::function<void(const StudentResult&)>& take);

/// Has the log say that the result was shown, unless it says so already.
void recordReport(Classroom& classroom, const ClassResult& result);

/// "82/100", "not-built" or "82/100, held".
std::string gradeText(const StudentResult& result);

}  // namespace hangjury
