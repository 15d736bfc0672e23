#pragma once

#include <sys/types.h>

#include <future>
#include <optional>
#include <thread>

#include "harness/sandbox/confinement.h"
#include "reference/support/descriptor.h"

namespace hangjury {

/// The life of a confined process and all that it starts. The destructor calls `stop`.
class ProcessGroup {
 public:
  /// Returns once the program runs. Throws SandboxError if it cannot.
  ProcessGroup(const Launch& launch, const StreamNumbers& streams);
  ~ProcessGroup();

  pid_t leader() const { return leader_; }

  /// Becomes readable when the leader ends. -1 before Linux 5.3.
  int endSignal() const { return endSignal_.get(); }

  bool leaderHasEnded() const;

  /// Kills and reaps every member. Returns the program's wait status, or nothing if bubblewrap
  /// failed to start it.
  std::optional<int> stop();

 private:
  const CleanupProcess& cleanup_;
  pid_t leader_ = -1;
  std::optional<int> leaderStatus_;
  Descriptor endSignal_, procFolder_, bubblewrapReport_;
  std::jthread parentThread_;
  std::promise<void> over_;  // Destroying it ends the thread above.
};

}  // namespace hangjury
