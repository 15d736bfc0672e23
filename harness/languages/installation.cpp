#include "harness/languages/installation.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "harness/sandbox/file_view.h"
#include "harness/sandbox/host_command.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

bool namesPython(const std::string& name) {
  return name.starts_with("python") && name.find_first_not_of("0123456789.", 6) == name.npos;
}

}  // namespace

std::vector<fs::path> programsOnPath(const std::string& name) {
  const char* path = std::getenv("PATH");
  std::vector<fs::path> programs;
  for (const std::string& folder : split(std::string(path ? path : "") + ":/usr/bin:/bin", ':')) {
    const fs::path program = fs::path(folder) / name;
    std::error_code error;
    const auto isSame = [&](const fs::path& other) {
      return fs::equivalent(other.parent_path(), program.parent_path(), error);
    };
    // A relative folder could be the submission's.
    if (folder.starts_with('/') && fs::is_regular_file(program, error) &&
        ::access(program.c_str(), X_OK) == 0 && std::ranges::none_of(programs, isSame)) {
      programs.push_back(program);
    }
  }
  return programs;
}

std::optional<fs::path> findProgram(const std::string& name, const Sandbox& sandbox) {
  for (fs::path program : programsOnPath(name)) {
    if (!sandbox.canReach(program)) continue;
    if (namesPython(name) && !isSystemPath(program)) {
      const auto python = pythonBehind(program);
      if (!python) continue;
      program = python->program;
    }
    std::error_code error;
    program = fs::canonical(program, error);
    if (!error && sandbox.canReach(program)) return program;
  }
  return std::nullopt;
}

std::vector<std::string> adoptProgram(const std::string& name, const std::string& remedy,
                                      const std::function<void(const fs::path&)>& adopt) {
  std::vector<fs::path> programs = programsOnPath(name);
  if (programs.empty()) throw SandboxError(fmt::format("found no {}; {}", name, remedy));
  std::stable_partition(programs.begin() + 1, programs.end(), isSystemPath);
  std::string firstFault;
  for (const fs::path& program : programs) {
    try {
      adopt(program);
    } catch (const SandboxError& fault) {
      if (firstFault.empty()) firstFault = fault.what();
      continue;
    }
    if (firstFault.empty()) return {};
    return {printableLine(fmt::format(
        "The {} on PATH, {}, cannot run in the sandbox, so {} is used instead. The reason: {}",
        name, programs[0].string(), program.string(),
        shortened(join(splitWords(firstFault), " "), 300)))};
  }
  throw SandboxError(fmt::format("found no {} that works; {}. The first is {}: {}", name, remedy,
                                 programs[0].string(), firstFault));
}

std::string askProgram(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"/usr/bin/timeout", "--signal=KILL", "20"});
  const HostCommandResult answer = runHostCommand(std::move(arguments));
  return answer.succeeded ? answer.output : "";
}

std::optional<PythonInstallation> pythonBehind(const fs::path& launcher) {
  // With -I, nothing is imported from the current folder.
  const std::vector<std::string> lines = splitLines(trimmed(askProgram(
      {launcher, "-I", "-S", "-c", "import sys; print(sys.base_prefix); print(sys.executable)"})));
  if (lines.size() < 2) return std::nullopt;
  const fs::path started = lines.back();
  const fs::path base = lines[lines.size() - 2];
  std::error_code error;
  const fs::path real = fs::canonical(started, error);
  if (error) return std::nullopt;
  PythonInstallation python{real, installationOf(real)};
  if (fs::exists(started.parent_path().parent_path() / "pyvenv.cfg", error)) {
    python.program = started;
    python.readable.push_back(started.parent_path());
    for (const fs::path& program : {started, base / "bin" / "python3"}) {
      std::vector<fs::path> parts = installationOf(program);
      std::erase(parts, started);  // Bubblewrap cannot mount on a link.
      std::ranges::move(parts, std::back_inserter(python.readable));
    }
  }
  return python;
}

bool isSystemPath(const std::filesystem::path& path) {
  return std::ranges::any_of(systemFiles().readable,
                             [&](const auto& folder) { return isWithin(path, folder); });
}

std::vector<std::filesystem::path> installationOf(const std::filesystem::path& program) {
  if (isSystemPath(program)) return {};
  std::vector<std::filesystem::path> parts{program};
  if (program.parent_path().filename() != "bin") return parts;
  const std::filesystem::path prefix = program.parent_path().parent_path();
  for (const char* name : {"lib", "lib64", "libexec", "conf", "release", "pyvenv.cfg"}) {
    std::error_code error;
    if (std::filesystem::exists(prefix / name, error)) parts.push_back(prefix / name);
  }
  return parts;
}

}  // namespace hangjury
