// From the rubric to what intake looks for.
#pragma once

#include <string>
#include <vector>

#include "harness/course/rubric.h"
#include "harness/grading/options.h"
#include "harness/intake/intake.h"

namespace hangjury {

/// The game that a rubric is for; the first of the registry if it does not say.
std::string assignmentOf(const std::string& rubric);

/// The built-in rubrics that describe a class for a game, the default first.
std::vector<Rubric> builtInCourses(const std::string& assignment);

/// Fills in the classes to look for, and the assignment if the rubric settles it. Throws InputError
/// if the rubric cannot be used, or rules out the language that `intake` asks for.
void describeWorkToFind(IntakeOptions& intake, const std::string& rubric);

/// Fills in what the options imply: the rubric's assignment and class, its command unless a command
/// or a language is given, and the language of a command.
void settleOptions(GradingOptions& grading, IntakeOptions& intake);

/// Throws InputError unless the rubric's class can be written in `language`, or behind "command".
void requireLanguage(const Rubric& rubric, const std::string& language);

}  // namespace hangjury
