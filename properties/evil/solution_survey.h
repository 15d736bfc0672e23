#pragma once

#include "properties/evil/judge.h"

namespace hangjury::evil {

/// Judges `again`, a second run of the solution in `options.rules`, against the first. The notes
/// are for the instructor: how often it departs and where, and which members are not compared.
/// Throws InputError if the two runs differ, or if it never departs under an own rule.
Judgement surveySolution(Implementation& again, const Plan& plan, const EvilOptions& options);

}  // namespace hangjury::evil
