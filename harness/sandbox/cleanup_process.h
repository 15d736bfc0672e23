#pragma once

#include <sys/types.h>

#include <filesystem>

#include "reference/support/descriptor.h"

namespace hangjury {

/// A process that outlives the grader by a moment, however that ends, to kill the process groups
/// left in its care and remove a folder. Destroying this object has it do so, and waits.
class CleanupProcess {
 public:
  explicit CleanupProcess(const std::filesystem::path& folder);
  CleanupProcess(const CleanupProcess&) = delete;
  CleanupProcess& operator=(const CleanupProcess&) = delete;
  ~CleanupProcess();

  /// Async-signal-safe, so that a new process can announce itself before it runs anything.
  void watch(pid_t group) const;

  /// Must come before the group's leader is reaped, after which the id may be anyone's.
  void forget(pid_t group) const;

 private:
  Descriptor line_;
  pid_t pid_ = 0;
};

}  // namespace hangjury
