#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// The program of that name on PATH, with links resolved, that the sandbox can reach.
std::optional<std::filesystem::path> findProgram(const std::string& name, const Sandbox& sandbox);

/// Whether every confined program can read `path` anyway.
bool isSystemPath(const std::filesystem::path& path);

/// What a program in PREFIX/bin needs to read to start. Never all of PREFIX, which may be a home.
std::vector<std::filesystem::path> installationOf(const std::filesystem::path& program);

}  // namespace hangjury
