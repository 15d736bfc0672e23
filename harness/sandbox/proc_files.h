#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

// What /proc says of other processes. They may end at any moment, which is never an error.
namespace hangjury {

/// The processes whose group is `leader`'s, in order of id.
std::vector<pid_t> groupMembers(pid_t leader);

/// The /proc folder of each thread of a process.
std::vector<std::string> threadFolders(pid_t process);

struct ThreadStatus {
  bool runnable = false;  ///< Or waiting for a disk, which is the host's doing.
  /// These are of the whole process.
  size_t threads = 0;
  uint64_t residentBytes = 0;
  double reapedSeconds = 0;  ///< CPU time of the children it has waited for.
};

/// All zero for a thread that has gone.
ThreadStatus threadStatus(const std::string& threadFolder);

struct OpenFiles {
  size_t count = 0;
  uint64_t removedBytes = 0;  ///< The size of those that have been removed.
};

OpenFiles openFilesOf(const std::string& threadFolder);

/// CPU time of all a process's threads; zero if it has been reaped.
double cpuSecondsOf(pid_t process);

enum class Reading { Blocked, No, CannotTell };

/// Whether a thread of these processes is asleep until there is something in the pipe or terminal
/// with this inode, as opposed to computing or sleeping for a time. Some hosts do not let us see.
Reading readingFrom(ino_t pipe, const std::vector<pid_t>& processes);

}  // namespace hangjury
