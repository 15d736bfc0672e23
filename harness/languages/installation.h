#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/sandbox/sandbox.h"

// Finds the compilers and interpreters that the user has installed. What PATH names may be a shim,
// as pyenv and asdf make, or lie where confined programs cannot go, such as in root's home.
namespace hangjury {

/// Each program of that name on PATH and then in the system's folders, under its first name there.
std::vector<std::filesystem::path> programsOnPath(const std::string& name);

/// The first of them that the sandbox can reach, with links and Python's shims resolved.
std::optional<std::filesystem::path> findProgram(const std::string& name, const Sandbox& sandbox);

/// Calls `adopt` on the first program of that name, then on the system's, then on the others, until
/// it throws no SandboxError. Returns a warning unless the first one served. Throws SandboxError,
/// with `remedy`, if none does.
std::vector<std::string> adoptProgram(
    const std::string& name, const std::string& remedy,
    const std::function<void(const std::filesystem::path&)>& adopt);

/// What one of the user's own programs prints, or "" if it fails or hangs. It runs unconfined, as a
/// shim must, so nothing from a submission may be among the arguments.
std::string askProgram(std::vector<std::string> arguments);

struct PythonInstallation {
  std::filesystem::path program;  ///< A virtual environment's is left as a link.
  std::vector<std::filesystem::path> readable;
};

/// The interpreter that `launcher` really starts. Nothing if it starts no Python 3.
std::optional<PythonInstallation> pythonBehind(const std::filesystem::path& launcher);

/// Whether every confined program can read `path` anyway.
bool isSystemPath(const std::filesystem::path& path);

/// What a program in PREFIX/bin needs to read to start. Never all of PREFIX, which may be a home.
std::vector<std::filesystem::path> installationOf(const std::filesystem::path& program);

}  // namespace hangjury
