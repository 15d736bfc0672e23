#include "harness/languages/installation.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "harness/sandbox/file_view.h"
#include "reference/support/strings.h"

namespace hangjury {

std::optional<std::filesystem::path> findProgram(const std::string& name, const Sandbox& sandbox) {
  const char* path = std::getenv("PATH");
  for (const std::string& folder : split(std::string(path ? path : "") + ":/usr/bin:/bin", ':')) {
    std::error_code error;
    const auto program = std::filesystem::canonical(std::filesystem::path(folder) / name, error);
    if (folder.starts_with('/') && !error && ::access(program.c_str(), X_OK) == 0 &&
        sandbox.canReach(program)) {
      return program;
    }
  }
  return std::nullopt;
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
