#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <string_view>
#include <vector>

#include "harness/sandbox/command.h"

namespace hangjury {

/// Whether the kernel can filter system calls.
bool seccompAvailable();

/// The compiled list of system calls that a program may make. Any other fails with an error.
class SeccompFilter {
 public:
  /// Without `mayWrite`, no file can be made, removed or opened for writing.
  SeccompFilter(Profile profile, bool mayWrite);

  /// Says which process it is for, the only one that may be signalled. Async-signal-safe.
  void bindTo(pid_t self);

  /// Restricts this process. Async-signal-safe.
  bool install();

  /// In the form that bubblewrap reads.
  std::string_view bytes() const;

 private:
  std::vector<sock_filter> program_;
};

}  // namespace hangjury
