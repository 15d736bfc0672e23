#pragma once

#include <filesystem>

#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// Throws InputError unless submissions cannot read each other's files. A user id for each is
/// enough only when the download is closed to other users.
void requireSeparation(const Sandbox& sandbox, const std::filesystem::path& download);

/// Closes the results to other users where nothing else would keep submissions out of them.
void shieldResults(const Sandbox& sandbox, const std::filesystem::path& results);

}  // namespace hangjury
