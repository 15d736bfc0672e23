#pragma once

#include <span>

#include "harness/intake/inventory.h"
#include "harness/intake/submission.h"

namespace hangjury {

/// Fills in `submission` for a program that a command starts: every small text file, under its
/// own path. `assignment` may be empty.
void takeCommandSources(std::span<const HandedFile> files, const std::string& assignment,
                        Submission& submission);

}  // namespace hangjury
