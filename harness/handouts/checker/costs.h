#pragma once

#include <string>

#include "harness/grading/grading_setup.h"

namespace hangjury::checker {

/// What a breach does to an ordinary game.
enum class Harm { None, SpoilsGame, StopsGame };

/// The points that the grader takes for failing a check, when its breaches do that harm to many of
/// the ordinary games. It is a lower bound, since transcripts and hidden checks are left out.
double costOfFailing(const std::string& id, Harm harm, const GradingSetup& setup,
                     const Language& language);

}  // namespace hangjury::checker
