#pragma once

#include <optional>

#include "harness/grading/assignment.h"
#include "properties/evil/test_case.h"

namespace hangjury {

/// Whether it is a hang or stray output.
bool canBeTraced(const Finding& finding);

/// The loop behind a hang, or the statement behind stray output. It plays the finding's game with
/// HANGJURY_TRACE set for the adapter. Any other finding gives nothing, and starts nothing.
std::optional<Location> traceFailure(const Finding& finding, const evil::TestCase& game,
                                     const Candidate& candidate, const Proposals& proposals);

}  // namespace hangjury
