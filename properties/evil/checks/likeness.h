// Compares a step with its model: the same step as the course's solution played it.
#pragma once

#include "properties/evil/checks/check.h"

namespace hangjury::evil {

/// Whether two outcomes of a call say the same, whatever their spacing, order and language.
bool meanTheSame(const Outcome& one, const Outcome& other, const Call& call, const Rules& rules);

/// Holds when the step gave what its model gave at `modelCall`. It is prevented if the step has no
/// answer where the model has, since that is for other checks to report.
EvilVerdict sameAsModelAt(const Step& step, const Outcome* modelCall);

/// The first call of a step that went otherwise than its model's, if any did.
std::optional<Breach> differenceFromModel(const Step& step);

}  // namespace hangjury::evil
