#pragma once

#include <filesystem>
#include <optional>

#include "harness/sandbox/cleanup_process.h"
#include "harness/sandbox/file_view.h"
#include "harness/sandbox/folder_tree.h"
#include "harness/sandbox/identity.h"
#include "harness/sandbox/sandbox.h"
#include "harness/sandbox/seccomp_filter.h"

namespace hangjury {

/// What a Sandbox found, and shares with its cells. A layer that is not in use is empty or zero.
struct Host {
  Layers wanted;
  std::optional<UserRange> users;
  int landlock = 0;  ///< Its version.
  std::filesystem::path bubblewrap;
  std::optional<SeccompFilter> buildFilter;
  std::optional<SeccompFilter> runFilter;

  FileView systemFiles;
  std::filesystem::path root;  ///< Holds `scratch` and the cells' folders.
  std::filesystem::path scratch;
  std::optional<CleanupProcess> cleanup;

  bool hidesFiles() const { return landlock > 0 || !bubblewrap.empty(); }
};

/// Everything needed to start one process.
struct Launch {
  const Host& host;
  const Command& command;
  const std::filesystem::path& folder;
  std::optional<uid_t> user;
};

}  // namespace hangjury
