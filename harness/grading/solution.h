// A bug in the course's solution must never become a rule, so the solution is checked before
// anything is graded or handed out:
//
//   1. It is graded like any work, on every check that needs no solution.
//   2. If other checks do need it, it is started, and the judge is made again with it.
//   3. A second run of it is judged against the first, on all the games.
#pragma once

#include "harness/grading/grading_setup.h"

namespace hangjury {

/// Checks the rubric's solution, and has the setup judge by it. Where the options allow, it leaves
/// out the checks that need a solution which is not here. Throws InputError for a solution that is
/// missing or wrong, with the smallest game that shows it.
void adoptSolution(GradingSetup& setup, const GradingOptions& options, const Sandbox& sandbox);

}  // namespace hangjury
