// Chooses among the ways to mend work that has slips, by trying them.
//
// A mend is never a guess. A language only offers readings (`Build::readings`). Each is played and
// scored, and so is the work as it is. A reading that gives a method another role's name stands
// only if the method then plays that role.
#pragma once

#include <functional>
#include <optional>

#include "harness/grading/grading_setup.h"

namespace hangjury {

using Builder = std::function<Build(const Submission&, Cell&)>;

/// The reading that scores highest, and of equals the likeliest. Nothing if there is none that
/// stands, or if the work scores higher as it is. `--only` has no bearing on the choice.
std::optional<Reading> bestReading(const Submission& submission, const Build& asItIs,
                                   const GradingSetup& setup, const Builder& build,
                                   const Sandbox& sandbox);

}  // namespace hangjury
