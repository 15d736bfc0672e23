#pragma once

#include "harness/classroom/results_folder.h"
#include "harness/grading/grader.h"
#include "harness/intake/roster/roster.h"

namespace hangjury {

/// Throws InputError unless the grader's settings suit `assignment`, or, if that is empty, some
/// assignment. Returns the one they suit.
std::string checkSettings(Grader& grader, const std::string& assignment);

/// Takes in every student, one at a time, and files their work in `folder`. The record that it
/// returns is not yet written. `earlier` is the folder's last one, if any. Throws InputError if the
/// settings do not suit an assignment that someone handed in.
ClassRecord enrol(const Course& course, const IntakeOptions& options, Grader& grader,
                  const ResultsFolder& folder, const std::optional<ClassRecord>& earlier);

/// As for the course that the record was made from.
RosterMatch matchRoster(const ClassRecord& record, const Roster& roster);

}  // namespace hangjury
