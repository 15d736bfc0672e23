// The text that a checker's runner reads. It holds every decision and every sentence about a game,
// so that a runner only replays, compares and prints. It is lines of the wire format
// (languages/wire.h):
//
//     set NAME VALUE                a setting, such as the class's name, or a sentence to print
//     supplied PATH TEXT            a file that the course hands out
//     prefer PATTERN                where the class's file may be; the first that matches counts
//     stage PASSES WAITS FAILS      its line in each case; the failed checks follow the last
//     check ID HEADING BREACHES PLAYED WEIGHT STAKES AFTER          of the last stage
//     hint CHECK BITS FACT TEXT     for the diagnosis with these DiagnosisBits
//     text TEXT                     numbered from 0, since most are needed many times
//     blame CHECK FACT BITS UNLESS REMARK MESSAGE          numbered likewise
//     effect RANK ENDS SPOILS BLAME...                     likewise
//     game
//     step (CHECK BITS)...          the mistakes that would pass this step
//     call REQUEST RIGHT-KEY WORDING SNIPPET (KEY EFFECT)...
//
// A fact says that a check failed, as `tie-break`, or how, as `tie-break/ties-go-last`. A breach
// belongs to another check if one of its UNLESS facts holds. BREACHES is how many of a check's
// may be shown, and PLAYED is 1 if the games put it to the test.
//
// The failure to explain has the greatest WEIGHT of those for which no check in AFTER fails. STAKES
// says what it is worth.
//
// Lists have commas between their items. WORDING, SNIPPET, REMARK and MESSAGE are lists of text
// numbers, one for each line.
#pragma once

#include <string>

#include "harness/grading/grading_setup.h"

namespace hangjury::checker {

std::string writeRecording(const GradingSetup& setup, const std::string& language);

}  // namespace hangjury::checker
