#pragma once

#include <string>
#include <vector>

#include "harness/grading/grading_setup.h"
#include "harness/handouts/handout.h"

namespace hangjury {

/// Stands for the Action's address until an instructor gives it.
constexpr auto kUnsetAction = "OWNER/REPO@REF";

std::vector<std::string> starterLanguages();

/// The files in which a student writes the class. Throws InputError if the rubric does not
/// allow that language.
std::vector<std::string> stubNames(const Rubric& rubric, const std::string& language);

/// The assignment in Markdown, with all that can cost points but the hidden checks. It opens the
/// starter's README. Throws InputError as `stubNames` does.
std::string specification(const GradingSetup& setup, const std::string& language);

/// A student's project, but for its rules and its checker, which is slow to make. Throws InputError
/// as `stubNames` does, or if `action` is not of the form OWNER/REPO@REF.
Handout starterProject(const GradingSetup& setup, const std::string& language,
                       const std::string& action);

}  // namespace hangjury
