#pragma once

#include <memory>

#include "harness/grading/grader.h"

namespace hangjury {

/// Builds the course's solution in a sandbox of its own, and puts it behind the seam. It plays each
/// scenario once and remembers the answer, and `playAll` answers every scenario. Threads may share
/// it. Its traces hold only what the game shows, and so nothing of its code or its language.
///
/// The sandbox must outlive it. Playing throws SandboxError once it has often hung or crashed.
std::shared_ptr<Implementation> runSolution(const Submission& solution, const GradingSetup& setup,
                                            Worker& worker, const Sandbox& sandbox);

}  // namespace hangjury
