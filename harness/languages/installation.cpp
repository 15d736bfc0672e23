#include "harness/languages/installation.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "harness/sandbox/file_view.h"
#include "harness/sandbox/kernel.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr auto kLongestAnswerTime = std::chrono::seconds(20);
constexpr size_t kLongestAnswer = 1 << 16;

bool succeedsInTime(pid_t child) {
  const auto deadline = std::chrono::steady_clock::now() + kLongestAnswerTime;
  int status = -1;
  while (::waitpid(child, &status, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) ::kill(-child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return status == 0;
}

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
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& one) { return one.data(); });
  const Descriptor answer = memoryFile();
  posix_spawn_file_actions_t streams;
  ::posix_spawn_file_actions_init(&streams);
  ::posix_spawn_file_actions_adddup2(&streams, answer.get(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&streams, answer.get(), STDERR_FILENO);
  ::posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawnattr_t ownGroup;
  ::posix_spawnattr_init(&ownGroup);
  ::posix_spawnattr_setflags(&ownGroup, POSIX_SPAWN_SETPGROUP);
  pid_t child = 0;
  const int error =
      ::posix_spawn(&child, pointers[0], &streams, &ownGroup, pointers.data(), environ);
  ::posix_spawn_file_actions_destroy(&streams);
  ::posix_spawnattr_destroy(&ownGroup);
  if (error != 0 || !succeedsInTime(child)) return "";
  ::lseek(answer.get(), 0, SEEK_SET);
  return readUpTo(answer, kLongestAnswer);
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
