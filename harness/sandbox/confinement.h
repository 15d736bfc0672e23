#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "harness/sandbox/host.h"
#include "harness/sandbox/kernel.h"
#include "reference/support/descriptor.h"

namespace hangjury {

/// What are to be a program's descriptors 0 to 4; -1 leaves one closed.
using StreamNumbers = std::array<int, 5>;

/// Turns a new process into a confined program. The constructor does all that needs memory or
/// locks, which a child of a threaded process must not touch.
class Confinement {
 public:
  Confinement(const Launch& launch, const StreamNumbers& streams);

  /// In the child: applies each layer, then runs the program.
  [[noreturn]] void enter();

  /// In the parent: returns once the program runs. Throws SandboxError if a step failed.
  void awaitProgram();

  /// For `statusInBubblewrap`; not open unless bubblewrap is in use.
  Descriptor takeBubblewrapReport() { return std::move(bubblewrapReport_); }

 private:
  const char* confine();
  bool arrangeDescriptors();

  const Launch& launch_;
  const StreamNumbers streams_;
  const pid_t parent_;
  std::vector<std::string> arguments_, environment_;
  std::vector<char*> argumentPointers_, environmentPointers_;
  std::optional<SeccompFilter> filter_;
  Descriptor landlock_, bubblewrapFilter_, bubblewrapReport_;
  Pipe failures_;
  int failureNumber_;
};

}  // namespace hangjury
