#pragma once

#include <filesystem>

#include "harness/course/rubric.h"
#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// Throws InputError unless submissions cannot read each other's files. A user id for each is
/// enough only when the download is closed to other users.
void requireSeparation(const Sandbox& sandbox, const std::filesystem::path& download);

/// Throws InputError if a submission could read the course's solution.
void requireSolutionOutOfReach(const Sandbox& sandbox, const Rubric& rubric);

/// Closes the results to other users where nothing else would keep submissions out of them.
void shieldResults(const Sandbox& sandbox, const std::filesystem::path& results);

}  // namespace hangjury
