#include "harness/sandbox/proc_files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "harness/sandbox/folder_tree.h"
#include "harness/sandbox/kernel.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The start of a file; empty if it cannot be read.
std::string readProcFile(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return readUpTo(file.get(), 16384).value_or("");
}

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

std::vector<pid_t> groupMembers(pid_t leader) {
  std::vector<pid_t> members;
  for (const std::string& name : namesIn(openFolder(AT_FDCWD, "/proc"))) {
    const auto process = static_cast<pid_t>(std::strtol(name.c_str(), nullptr, 10));
    if (process > 0 && getpgid(process) == leader) members.push_back(process);
  }
  return members;
}

std::vector<std::string> threadFolders(pid_t process) {
  const std::string tasks = "/proc/" + std::to_string(process) + "/task/";
  std::vector<std::string> folders = namesIn(openFolder(AT_FDCWD, tasks));
  for (std::string& folder : folders) folder.insert(0, tasks);
  return folders;
}

ThreadStatus threadStatus(const std::string& threadFolder) {
  const std::string line = readProcFile(threadFolder + "/stat");
  // The thread chooses its own name, which comes before the last bracket.
  const std::vector<std::string> fields = splitWords(line.substr(line.rfind(')') + 1));
  enum {
    kState = 0,
    kChildUserTicks = 13,
    kChildSystemTicks = 14,
    kThreads = 17,
    kResidentPages = 21
  };
  if (fields.size() <= kResidentPages) return {};
  const auto number = [&](int field) { return std::strtoull(fields[field].c_str(), nullptr, 10); };
  return {
      .runnable = fields[kState] == "R" || fields[kState] == "D",
      .threads = number(kThreads),
      .residentBytes = number(kResidentPages) * sysconf(_SC_PAGESIZE),
      .reapedSeconds = static_cast<double>(number(kChildUserTicks) + number(kChildSystemTicks)) /
                       static_cast<double>(sysconf(_SC_CLK_TCK))};
}

OpenFiles openFilesOf(const std::string& threadFolder) {
  const Descriptor files = openFolder(AT_FDCWD, threadFolder + "/fd");
  OpenFiles open;
  for (const std::string& name : namesIn(files)) {
    ++open.count;
    struct stat file {};
    if (fstatat(files.get(), name.c_str(), &file, 0) != 0) continue;
    if (S_ISREG(file.st_mode) && file.st_nlink == 0) open.removedBytes += file.st_size;
  }
  return open;
}

double cpuSecondsOf(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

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
