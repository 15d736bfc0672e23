// Narrows the location of each failed check from a method to a statement.
//
// The judge knows only which call went wrong, and where it threw. Once every verdict is in, two
// kinds of evidence can say more:
//
//  - For a hang or stray output, the smallest failing game is played again in the sandbox, by an
//    adapter that watches its loops or its prints (traced_replay.h).
//  - For anything else, a language may search the source (`Build::findSuspects`). Java does.
//
// Only locations and hints change here, and work that fails no check starts nothing.
#pragma once

#include <vector>

#include "harness/grading/assignment.h"

namespace hangjury {

/// Call it last: it may leave a traced copy of the program in the candidate's cell.
void locateFailures(std::vector<Finding>& findings, const Candidate& candidate);

}  // namespace hangjury
