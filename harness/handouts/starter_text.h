#pragma once

#include "harness/grading/grading_setup.h"
#include "harness/handouts/handout.h"

namespace hangjury {

/// The course's rules in words, for the blanks of a starter's comments, driver and specification.
Blanks ruleBlanks(const GradingSetup& setup, const std::string& language);

}  // namespace hangjury
