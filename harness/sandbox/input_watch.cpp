#include "harness/sandbox/input_watch.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdio>

#include "harness/sandbox/proc_files.h"

namespace hangjury {
namespace {

// `call` is a thread's system call, and the rest are its first two arguments.
bool callAwaitsPipe(const std::string& thread, ino_t pipe, long call, unsigned first,
                    unsigned second) {
  switch (call) {
    case SYS_read:
    case SYS_readv: {
      struct stat file {};
      return stat(fmt::format("{}/fd/{}", thread, first).c_str(), &file) == 0 &&
             (S_ISFIFO(file.st_mode) || S_ISCHR(file.st_mode)) && file.st_ino == pipe;
    }
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait:
      return readProcFile(fmt::format("{}/fdinfo/{}", thread, first))
                 .find(fmt::format(" ino:{:x} ", pipe)) != std::string::npos;
      // These keep their descriptors in the program's memory. With none they are a way to sleep.
#ifdef SYS_poll
    case SYS_poll:
#endif
    case SYS_ppoll:
      return second > 0;
#ifdef SYS_select
    case SYS_select:
#endif
    case SYS_pselect6:
      return first > 0;
    default:
      return false;
  }
}

}  // namespace

Reading readingFrom(ino_t pipe, const std::vector<pid_t>& processes) {
  Reading answer = Reading::CannotTell;
  for (const pid_t process : processes) {
    for (const std::string& thread : threadFolders(process)) {
      const std::string line = readProcFile(thread + "/syscall");
      if (line.empty()) continue;
      answer = Reading::No;
      long call = 0;
      unsigned long first = 0, second = 0;
      // A thread that is not asleep shows "running" instead.
      if (std::sscanf(line.c_str(), "%ld %lx %lx", &call, &first, &second) == 3 &&
          callAwaitsPipe(thread, pipe, call, first, second) && !threadStatus(thread).runnable) {
        return Reading::Blocked;
      }
    }
  }
  return answer;
}

}  // namespace hangjury
