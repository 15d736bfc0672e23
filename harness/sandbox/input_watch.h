#pragma once

#include <sys/types.h>

#include <vector>

namespace hangjury {

enum class Reading { Blocked, No, CannotTell };

/// Whether a thread of these processes is asleep until there is something in the pipe or terminal
/// with this inode, as opposed to computing or sleeping for a time. Some hosts do not let us see.
Reading readingFrom(ino_t pipe, const std::vector<pid_t>& processes);

}  // namespace hangjury
