// Small games of Evil Hangman as right code plays them, written in the course's own API.
#pragma once

#include <string>

#include "harness/course/rubric.h"
#include "properties/evil/step.h"

namespace hangjury {

/// The family diagram of a legal guess, and why one family is kept.
std::string explainFamilies(const evil::Step& guess, size_t columns);

/// A game that shows the rule of a behavior check. It is empty if the course has no such check, or
/// no small game puts the rule to the test.
std::string workedExample(const std::string& id, const Rubric& rubric, size_t columns,
                          const std::string& language = "java");

/// A game of a few guesses, each with its families. It is empty for a console program.
std::string workedGame(const Rubric& rubric, const std::string& language);

}  // namespace hangjury
