#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/support/descriptor.h"

namespace hangjury {

/// Throws a SandboxError that reads "could not ACTION: " and the reason in errno.
[[noreturn]] void couldNot(std::string_view action);

struct Pipe {
  Descriptor readEnd;
  Descriptor writeEnd;
};

/// Both ends are closed by exec.
Pipe makePipe();

/// A nameless file that holds `bytes`, positioned at its start.
Descriptor memoryFile(std::string_view bytes = {});

/// The strings as `execve` wants them, with a null at the end.
std::vector<char*> pointersTo(std::vector<std::string>& strings);

/// The names in an open folder.
std::vector<std::string> namesIn(const Descriptor& folder);

/// Closes every descriptor from `first` on. Async-signal-safe.
bool closeFrom(int first);

/// Tries something that cannot be undone, in a copy of this process. It must be async-signal-safe.
bool succeedsInChild(const std::function<bool()>& attempt);

}  // namespace hangjury
