#pragma once

#include <vector>

#include "harness/grading/grading_setup.h"

namespace hangjury {

/// Runs the course's own JUnit tests that are wanted, and refers the work to a person if their
/// result may not be its fault. `hasSlips` says whether it failed `interface`.
std::vector<Finding> courseTestFindings(const Candidate& candidate, bool hasSlips,
                                        const GradingSetup& setup, const Sandbox& sandbox,
                                        std::vector<Referral>& referrals);

}  // namespace hangjury
