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

/// False if a write failed.
bool writeAll(int descriptor, std::string_view bytes);

/// What is left to read, up to `limit` bytes; nothing from a descriptor that is not open.
std::string readUpTo(const Descriptor& file, size_t limit);

/// The names in an open folder.
std::vector<std::string> namesIn(const Descriptor& folder);

/// Closes every descriptor from `first` on. Async-signal-safe.
bool closeFrom(int first);

/// Tries something that cannot be undone, in a copy of this process. It must be async-signal-safe.
bool succeedsInChild(const std::function<bool()>& attempt);

}  // namespace hangjury
