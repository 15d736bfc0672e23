#pragma once

#include <optional>

#include "harness/classroom/results_folder.h"
#include "harness/cli/subcommand.h"
#include "harness/intake/roster/roster.h"

namespace hangjury {

/// The options that `grade` and `report` share.
class RosterFlags {
 public:
  std::vector<Option> options();

  /// Reads the roster that was named, if any. Throws InputError if it or --column cannot be used.
  void settle();

  /// Has the folder and its record keep what was given; what was not stays as it was.
  void keepIn(const ResultsFolder& folder, ClassRecord& record) const;

 private:
  std::string path_;
  std::string column_;
  std::string bytes_;
};

/// The roster that the folder keeps, if any.
std::optional<Roster> keptRoster(const ResultsFolder& folder);

/// Locks the folder, saying so if it has to wait.
void lockResults(ResultsFolder& folder);

}  // namespace hangjury
