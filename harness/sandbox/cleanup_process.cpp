#include "harness/sandbox/cleanup_process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <set>

#include "harness/sandbox/folder_tree.h"
#include "harness/sandbox/kernel.h"

namespace hangjury {
namespace {

// Out of reach of Ctrl-C, and holding nothing open that the grader's caller may be waiting on.
void detachCleanup(int line) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  setsid();
  prctl(PR_SET_NAME, "hangjury-clean");
  dup2(line, STDIN_FILENO);
  closeFrom(STDOUT_FILENO);
}

[[noreturn]] void runCleanup(const std::filesystem::path& folder) {
  std::set<pid_t> groups;
  for (pid_t message; read(STDIN_FILENO, &message, sizeof message) == sizeof message;) {
    if (message > 0) {
      groups.insert(message);
    } else {
      groups.erase(-message);
    }
  }
  for (const pid_t group : groups) kill(-group, SIGKILL);
  // A dying process can still finish making a file.
  for (int attempt = 0; attempt < 50 && !removeFolder(folder); ++attempt) usleep(20'000);
  _exit(0);
}

void tellCleanup(const Descriptor& line, pid_t message) {
  TEMP_FAILURE_RETRY(send(line.get(), &message, sizeof message, MSG_NOSIGNAL));
}

}  // namespace

CleanupProcess::CleanupProcess(const std::filesystem::path& folder) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0) {
    const Descriptor theirs(ends[0]);
    line_ = Descriptor(ends[1]);
    pid_ = fork();
    if (pid_ > 0) return;
    if (pid_ == 0) {
      detachCleanup(theirs.get());
      runCleanup(folder);
    }
  }
  rmdir(folder.c_str());
  couldNot("start the process that cleans up");
}

CleanupProcess::~CleanupProcess() {
  shutdown(line_.get(), SHUT_WR);
  TEMP_FAILURE_RETRY(waitpid(pid_, nullptr, 0));
}

void CleanupProcess::watch(pid_t group) const { tellCleanup(line_, group); }

void CleanupProcess::forget(pid_t group) const { tellCleanup(line_, -group); }

}  // namespace hangjury
