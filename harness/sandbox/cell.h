#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "harness/sandbox/command.h"
#include "harness/sandbox/folder_tree.h"
#include "harness/sandbox/identity.h"
#include "harness/sandbox/process.h"
#include "harness/sandbox/sandbox.h"
#include "reference/support/descriptor.h"

namespace hangjury {

/// A private folder and, as root, a user id, for the programs of one submission. It must outlive
/// its processes. No method follows a link that a program left. Failures are SandboxErrors.
class Cell {
 public:
  explicit Cell(const Sandbox& sandbox);
  Cell(const Cell&) = delete;
  Cell& operator=(const Cell&) = delete;
  ~Cell();

  /// The working folder, HOME and TMPDIR of its processes. No other cell can read it.
  const std::filesystem::path& folder() const { return folder_; }

  /// Creates or replaces a file, and the folders above it.
  void write(const std::filesystem::path& relativePath, std::string_view bytes);

  /// Nothing unless it is an ordinary file of at most `limit` bytes.
  std::optional<std::string> read(const std::filesystem::path& relativePath, size_t limit) const;

  /// Empties the folder.
  void clear();

  /// Any file in the folder may be the program, whatever its permissions were. What earlier runs
  /// made is removed first, so that a new process starts as the first one did.
  std::unique_ptr<Process> start(const Command& command);

  /// Hides a program's start-up behind other work. The program must leave the folder alone until it
  /// has its `firstInput`, which the next `start` sends if its command is otherwise the same.
  void startEarly(const Command& command);

 private:
  /// Null unless the early process is for this command, and still runs.
  std::unique_ptr<Process> takeEarly(const Command& command);
  std::unique_ptr<Process> launch(const Command& command);

  const Host& host_;
  std::optional<UserLease> user_;
  std::filesystem::path folder_;
  Descriptor handle_;
  /// What the grader and its builds put in the folder; nothing until a `Run` program starts.
  std::optional<FileIds> given_;
  std::unique_ptr<Process> early_;
  Command earlyCommand_;
};

}  // namespace hangjury
