// The text that a checker's runner reads. It is lines of the wire format (languages/wire.h):
//
//     set NAME VALUE                   a setting, such as the class's name
//     supplied PATH TEXT               a file that the course hands out
//     stage TITLE
//     check ID TITLE SHOWS             of the last stage; SHOWS is all, hint or verdict
//     hint CHECK BITS ID TEXT          for the diagnosis with these DiagnosisBits
//     link CHECK HOW CAUSE HOW EFFECT  see properties/engine/attribution.h
//     text TEXT                        numbered from 0, since most are needed many times
//     effect RANK ENDS SPOILS (CHECK SYMPTOM BITS EXPECTED ACTUAL WHY)...      numbered likewise
//     game
//     step (CHECK BITS)...             the mistakes that would pass this step
//     call REQUEST RIGHT-KEY WORDING SNIPPET IDENTITY-SNIPPET (KEY EFFECT)...
//
// SPOILS is a list of checks, and a snippet is a list of text numbers, each with commas between.
// EXPECTED, ACTUAL, WHY and WORDING are text numbers.
#pragma once

#include <string>

#include "harness/grading/grading_setup.h"

namespace hangjury::checker {

std::string writeRecording(const GradingSetup& setup, const std::string& language);

}  // namespace hangjury::checker
