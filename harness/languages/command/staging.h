#pragma once

#include <string_view>

#include "harness/languages/language.h"

namespace hangjury {

/// Puts the submission's files in `cell`, with any other file that `line` names, and returns the
/// command that `line` stands for there. A relative path means the submission's file if it has one,
/// and otherwise the caller's. If `line` starts with a file that neither has, returns nothing.
/// Throws InputError for a line that no submission could satisfy.
std::optional<Command> stageCommand(std::string_view line, const Submission& submission,
                                    const Sandbox& sandbox, Cell& cell);

}  // namespace hangjury
