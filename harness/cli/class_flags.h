#pragma once

#include <string>
#include <vector>

#include "harness/classroom/results_folder.h"
#include "harness/cli/subcommand.h"
#include "harness/grading/grader.h"

namespace hangjury {

/// The options that `grade` and `report` share.
class ClassFlags {
 public:
  std::vector<Option> options();

  /// Reads the files that were named. Throws InputError if one cannot be used.
  void settle();

  /// Has the folder and its record keep what was given; what was not stays as it was.
  /// Throws InputError if the column for the grades is in doubt.
  void keepIn(const ResultsFolder& folder, ClassRecord& record) const;

 private:
  void keepRoster(const ResultsFolder& folder, ClassRecord& record) const;

  std::string rosterPath_;
  std::string roster_;
  std::string column_;
  std::string timesPath_;
  std::string times_;
  std::vector<ComparedText> others_;
  std::vector<ComparedText> starters_;
};

/// Has the folder keep the starters that `init` writes, so that they do not count as copying.
void keepBuiltInStarters(Grader& grader, const ResultsFolder& folder, const ClassRecord& record);

/// Locks the folder, saying so if it has to wait.
void lockResults(ResultsFolder& folder);

}  // namespace hangjury
