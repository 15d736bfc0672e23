#pragma once

#include "harness/classroom/classroom.h"
#include "harness/grading/grader.h"

namespace hangjury {

/// Throws InputError unless the grader's settings suit `assignment`, or, if that is empty, some
/// assignment. Returns the one they suit.
std::string checkSettings(Grader& grader, const std::string& assignment);

/// Takes in every student, one at a time, and files their work in the folder, with any fix by
/// staff. Returns the facts that are new, which are not yet in the log.
///
/// A download stands for the whole class, unless one is `adding` it. Then the other students stay,
/// and the code or the reflection is carried over if only the other was handed in. Work that was
/// added stays until a download holds work that is new for that student. A hand-in that
/// is an earlier attempt, or seems older than the last, displaces nothing.
///
/// Throws InputError if the settings do not suit an assignment that someone handed in, or if an
/// addition is named after nobody on the roster.
Entry enrol(Course& course, const std::string& title, const IntakeOptions& options, Grader& grader,
            const Classroom& classroom, bool adding);

/// Sets the attempt's assignment, and its digests of the code and of the reflection.
void describeWork(Attempt& attempt, const Submission& submission);

/// Keeps a reflection whose words could not be read. Returns its path from the results folder.
std::string keepUnreadFile(const ResultsFolder& folder, const Reflection& reflection,
                           const std::string& bytes);

}  // namespace hangjury
