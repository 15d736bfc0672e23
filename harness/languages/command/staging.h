#pragma once

#include <string_view>

#include "harness/languages/language.h"

namespace hangjury {

/// Puts the submission's files in `cell`, with the rubric's and any other that `line` names, and
/// returns the command that `line` stands for there. A relative path means the submission's file if
/// it has one, and otherwise the caller's. If `line` starts with a file that neither has, returns
/// nothing. Throws InputError for a line that no submission could satisfy.
std::optional<Command> stageCommand(std::string_view line, const Submission& submission,
                                    const Rubric& rubric, const Sandbox& sandbox, Cell& cell);

/// Throws InputError if `line` runs a file that neither the submission nor the caller has. In a
/// class that is one student's failure, but for a single submission it is a slip in typing.
void requireScript(std::string_view line, const Submission& submission, const Rubric& rubric);

/// Makes `line` the rubric's command, and the caller's files that it names the rubric's own, so
/// that it can run on another machine. Throws InputError.
void adoptCommand(std::string_view line, Rubric& rubric);

}  // namespace hangjury
