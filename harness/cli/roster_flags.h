#pragma once

#include <string>
#include <vector>

#include "harness/classroom/results_folder.h"
#include "harness/cli/subcommand.h"

namespace hangjury {

/// The options that `grade` and `report` share.
class RosterFlags {
 public:
  std::vector<Option> options();

  /// Reads the roster that was named, if any. Throws InputError if it or --column cannot be used.
  void settle();

  /// Has the folder and its record keep what was given; what was not stays as it was.
  /// Throws InputError if the column for the grades is in doubt.
  void keepIn(const ResultsFolder& folder, ClassRecord& record) const;

 private:
  std::string path_;
  std::string column_;
  std::string bytes_;
};

/// Locks the folder, saying so if it has to wait.
void lockResults(ResultsFolder& folder);

}  // namespace hangjury
