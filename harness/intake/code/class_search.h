#pragma once

#include <span>

#include "harness/intake/files/inventory.h"
#include "harness/intake/intake.h"
#include "harness/intake/submission.h"

namespace hangjury {

/// Whether a file with this name could be, or be used by, an assignment's class.
bool mayHoldCode(std::string_view path);

/// Finds the assignment's class among `files`, and fills in all of `submission` but its id,
/// reflection and digest. Returns whether the class was found under exactly its proper name.
bool searchForClass(std::span<const HandedFile> files, const IntakeOptions& options,
                    Submission& submission);

/// Fills in `submission` for a program that a command starts: every small text file, under its
/// own path. `assignment` may be empty.
void takeCommandSources(std::span<const HandedFile> files, const std::string& assignment,
                        Submission& submission);

}  // namespace hangjury
