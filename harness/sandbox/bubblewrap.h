#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/sandbox/file_view.h"
#include "reference/support/descriptor.h"

namespace hangjury {

/// Bubblewrap keeps two processes of its own above the program, which knows itself by this id.
constexpr size_t kBubblewrapProcesses = 2;
constexpr pid_t kPidInBubblewrap = 2;

/// Where `bwrap` is installed; empty if it is not.
std::filesystem::path findBubblewrap();

/// What to put before a command line to run it in new namespaces that show only `view`. The
/// numbers are descriptors: for bubblewrap's own report, and of a seccomp filter to install.
std::vector<std::string> bubblewrapPrefix(const std::filesystem::path& bubblewrap,
                                          const FileView& view, int report,
                                          std::optional<int> filter);

/// The program's wait status, from bubblewrap's; nothing if bubblewrap never started it.
std::optional<int> statusInBubblewrap(int status, const Descriptor& report);

}  // namespace hangjury
