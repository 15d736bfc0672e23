#pragma once

#include <filesystem>
#include <vector>

#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// The jars of JUnit 5 in the order of a class path: those in the folder that HANGJURY_JUNIT names,
/// or else Debian's. Throws InputError if there are none.
std::vector<std::filesystem::path> junitJars();

/// The same, but with a copy in place of each that confined programs cannot reach.
std::vector<std::filesystem::path> junitJarsIn(const Sandbox& sandbox);

}  // namespace hangjury
