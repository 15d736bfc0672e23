#include "harness/sandbox/process_group.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include "harness/sandbox/bubblewrap.h"

namespace hangjury {

ProcessGroup::ProcessGroup(const Launch& launch, const StreamNumbers& streams)
    : cleanup_(*launch.host.cleanup) {
  Confinement confinement(launch, streams);
  // The kernel kills the program when the thread that forked it ends, so that thread is its own.
  std::promise<pid_t> forked;
  auto outcome = forked.get_future();
  parentThread_ =
      std::jthread([&confinement, forked = std::move(forked), over = over_.get_future()]() mutable {
        const pid_t child = fork();
        if (child == 0) confinement.enter();
        forked.set_value(child > 0 ? child : -errno);
        over.wait();
      });
  leader_ = outcome.get();
  if (leader_ < 0) {
    errno = -leader_;
    couldNot("start a process");
  }
  try {
    // Landlock's rule for /proc/self lapses if the kernel drops that folder from its cache.
    procFolder_ =
        Descriptor(open(("/proc/" + std::to_string(leader_)).c_str(), O_PATH | O_CLOEXEC));
    confinement.awaitProgram();
  } catch (...) {
    stop();
    throw;
  }
  endSignal_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, leader_, 0)));
  bubblewrapReport_ = confinement.takeBubblewrapReport();
}

ProcessGroup::~ProcessGroup() { stop(); }

bool ProcessGroup::leaderHasEnded() const {
  siginfo_t ended{};
  // It is left unreaped, which keeps the group's id from being given to another.
  return waitid(P_PID, leader_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0;
}

std::optional<int> ProcessGroup::stop() {
  if (!leaderStatus_) {
    kill(-leader_, SIGKILL);
    kill(leader_, SIGKILL);
    cleanup_.forget(leader_);
    TEMP_FAILURE_RETRY(waitpid(leader_, &leaderStatus_.emplace(), 0));
    // The grader is a subreaper, so the orphans are its children by now.
    while (TEMP_FAILURE_RETRY(waitpid(-leader_, nullptr, 0)) > 0) continue;
  }
  return bubblewrapReport_ ? statusInBubblewrap(*leaderStatus_, bubblewrapReport_) : leaderStatus_;
}

}  // namespace hangjury
