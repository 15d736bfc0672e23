#pragma once

#include "harness/classroom/results_folder.h"

namespace hangjury {

/// Writes the log for a folder of release 1.0.0 or 1.1.0, which kept only the present state. Its
/// old files stay as they are, so a migration that is cut short can start again. The folder must be
/// locked.
void migrate(const ResultsFolder& folder);

}  // namespace hangjury
