#include "harness/sandbox/bubblewrap.h"

#include <sys/wait.h>

#include <csignal>
#include <set>

#include "harness/sandbox/kernel.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

// Each path under both its names, since links are not there to be followed, and none twice.
std::vector<std::filesystem::path> mountPoints(const FileView& view) {
  std::set<std::filesystem::path> paths;
  for (const auto& path : view.readable) {
    std::error_code missing;
    const auto real = std::filesystem::canonical(path, missing);
    if (!missing) paths.insert({path.lexically_normal(), real});
  }
  std::vector<std::filesystem::path> points;
  for (const auto& path : paths) {
    if (isWithin(path, "/proc") || isWithin(path, view.folder)) continue;
    if (points.empty() || !isWithin(path, points.back())) points.push_back(path);
  }
  return points;
}

}  // namespace

std::filesystem::path findBubblewrap() {
  const char* searchPath = getenv("PATH");
  for (const std::string& folder :
       split("/usr/bin:" + std::string(searchPath ? searchPath : ""), ':')) {
    const auto program = std::filesystem::path(folder) / "bwrap";
    if (program.is_absolute() && access(program.c_str(), X_OK) == 0) return program;
  }
  return {};
}

std::vector<std::string> bubblewrapPrefix(const std::filesystem::path& bubblewrap,
                                          const FileView& view, int report,
                                          std::optional<int> filter) {
  std::vector<std::string> words;
  const auto add = [&](std::initializer_list<std::string> more) {
    words.insert(words.end(), more);
  };
  add({bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"});
  add({"--json-status-fd", std::to_string(report)});
  if (filter) add({"--seccomp", std::to_string(*filter)});

  for (const auto& path : mountPoints(view)) add({"--ro-bind-try", path, path});
  for (const auto& path : view.devices) add({"--dev-bind-try", path, path});
  add({"--proc", "/proc", "--symlink", "/proc/self/fd", "/dev/fd"});
  add({"--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1", "/dev/stdout"});
  add({"--symlink", "fd/2", "/dev/stderr"});
  add({"--bind", view.folder, view.folder, "--chdir", view.folder, "--remount-ro", "/", "--"});
  return words;
}

std::optional<int> statusInBubblewrap(int status, const Descriptor& report) {
  if (!WIFEXITED(status)) return status;
  lseek(report.get(), 0, SEEK_SET);
  if (readUpTo(report.get(), 4096).value_or("").find("exit-code") == std::string::npos)
    return std::nullopt;
  // Like a shell, it reports death by a signal as 128 plus the signal's number.
  const int signal = WEXITSTATUS(status) - 128;
  return signal > 0 && signal <= SIGSYS ? W_EXITCODE(0, signal) : status;
}

}  // namespace hangjury
