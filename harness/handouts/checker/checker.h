// The offline checker lets students check their work with nothing but a JDK or Python.
//
// It holds no solution and no second judge, only verdicts that the real judge gave in advance. The
// reference plays some small games of the plan. Then, at each call, every answer that a
// submission might give is put in place of the right one (answers.h), and the real checks judge the
// result (recorded_game.h). After `record('a')` on the words a and b, for example:
//
//     words() gives     the judge says
//     [b]               nothing
//     [a]               tie-break, as with ties-go-last; and the game has left its course
//     [a, b]            largest-family, as with words-never-narrowed; likewise
//     anything else     largest-family; likewise
//
// The verdicts also say which other checks an answer spoils for the rest of its game. That is what
// keeps one bug to one check, and lets a second bug show in other games. A tie that the course
// leaves open is an answer that breaks no rule, and merely ends the game.
//
// A runner (java/, python/) compiles the student's code, has the ordinary adapter make the recorded
// calls in a second process, and looks each reply up in the recording (recording.h). That also
// tells it which file to check (file_patterns.h), which failure to explain, and what to say.
#pragma once

#include <string>
#include <vector>

#include "harness/grading/grading_setup.h"
#include "harness/handouts/handout.h"

namespace hangjury {

/// Those of the course's languages for which there is a checker. There is none for classic Hangman.
std::vector<std::string> checkerLanguages(const Rubric& rubric);

/// The checker's files, for one of `checkerLanguages`.
Handout offlineChecker(const GradingSetup& setup, const std::string& language);

}  // namespace hangjury
