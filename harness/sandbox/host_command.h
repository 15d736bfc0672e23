#pragma once

#include <string>
#include <vector>

namespace hangjury {

struct HostCommandResult {
  bool succeeded = false;
  std::string output;  ///< Standard output and standard error together.
};

/// Runs one of the user's own programs from PATH to its end, unconfined and out of reach of
/// Ctrl-C. Throws InputError if it cannot be started.
HostCommandResult runHostCommand(std::vector<std::string> arguments);

}  // namespace hangjury
