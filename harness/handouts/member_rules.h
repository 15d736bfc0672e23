// A course's rules in words, for the comments of its starter.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/grading/grading_setup.h"

namespace hangjury {

/// How a language speaks of exceptions.
struct ExceptionWords {
  std::string verb;                                     ///< "Throws" or "Raises".
  std::function<std::string(const std::string&)> name;  ///< Of one in a `Response`.
};

/// Sentences on what a member must do. They leave out whatever is not judged in the language.
std::vector<std::string> rulesOfMember(const Member& member, const GradingSetup& setup,
                                       const Language& language, const ExceptionWords& words);

}  // namespace hangjury
