#pragma once

#include "harness/classroom/results_folder.h"

namespace hangjury {

/// Scores the verdicts by the record's rubrics and the overrides, draws every report, one student
/// at a time, and prints a summary. The folder must be locked. Returns the exit status.
int publish(const ResultsFolder& folder, const ClassRecord& record);

}  // namespace hangjury
