#pragma once

#include <string>

#include "harness/classroom/results_folder.h"

// A fix is what staff put in `fixes/ID/`. Each of its files is graded in place of the student's
// file of that name, and the student's other files stay.
namespace hangjury {

/// A digest of the fix's files as they are now; empty if there are none.
std::string fixDigest(const ResultsFolder& folder, const std::string& id);

/// Files the fixed work, and makes it the `fixedWork`. A fix that was made for code that has
/// since been replaced is not applied.
void applyFix(Attempt& student, IntakeOptions options, const ResultsFolder& folder);

/// The lines that differ, each after its number and "-" or "+", under their file's name.
std::string differenceOf(const Submission& own, const Submission& fixed);

}  // namespace hangjury
