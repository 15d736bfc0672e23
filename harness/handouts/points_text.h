#pragma once

#include <string>

#include "harness/grading/grading_setup.h"

namespace hangjury {

/// Markdown on what each point is given for, by the checks and by a person. Of hidden checks it
/// tells only the sum.
std::string pointsInWords(const GradingSetup& setup, const std::string& language);

}  // namespace hangjury
