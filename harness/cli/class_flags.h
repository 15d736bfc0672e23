#pragma once

#include <vector>

#include "harness/classroom/class_run.h"
#include "harness/cli/subcommand.h"

namespace hangjury {

/// The options that `grade` and `report` share.
struct ClassFlags {
  /// Each file is read as it is named. That throws InputError if it cannot be used.
  std::vector<Option> options();

  GivenSettings given;
  bool dryRun = false;
};

/// Has the folder keep the starters that `init` writes, so that they do not count as copying.
void keepBuiltInStarters(ClassRun& run);

/// Works out the grades, draws every report and prints a summary. A dry run only lists the grades
/// that change. Returns the exit status.
int publish(Classroom& classroom, bool dryRun);

}  // namespace hangjury
