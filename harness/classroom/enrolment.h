#pragma once

#include "harness/classroom/results_folder.h"
#include "harness/grading/grader.h"
#include "harness/intake/roster/roster.h"

namespace hangjury {

/// Throws InputError unless the grader's settings suit `assignment`, or, if that is empty, some
/// assignment. Returns the one they suit.
std::string checkSettings(Grader& grader, const std::string& assignment);

/// Whether a download stands for the whole class, or adds a few students' work to it.
enum class Enrolling { WholeClass, Additions };

/// Takes in every student, one at a time, and files their work in `folder`, with any fix by staff.
/// The record that it returns is not yet written. `earlier` is the folder's last one, if any. Work
/// that was added stays until a download holds work that is new for that student. Throws InputError
/// if the settings do not suit an assignment that someone handed in.
ClassRecord enrol(const Course& course, const IntakeOptions& options, Grader& grader,
                  const ResultsFolder& folder, const std::optional<ClassRecord>& earlier,
                  Enrolling enrolling);

/// Where work that is to be added is laid out otherwise than the class's, as in a folder named
/// after a login, gives it the id that its student has already. Throws InputError if such a name
/// fits nobody on the roster.
void adoptIds(Course& additions, const ClassRecord& earlier, const std::optional<Roster>& roster);

}  // namespace hangjury
