#pragma once

#include <filesystem>
#include <vector>

namespace hangjury {

/// Whether every confined program can read `path` anyway.
bool isSystemPath(const std::filesystem::path& path);

/// What a program in PREFIX/bin needs to read to start. Never all of PREFIX, which may be a home.
std::vector<std::filesystem::path> installationOf(const std::filesystem::path& program);

}  // namespace hangjury
