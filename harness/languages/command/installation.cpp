#include "harness/languages/command/installation.h"

#include <algorithm>

#include "harness/sandbox/file_view.h"

namespace hangjury {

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
