#pragma once

#include <string>
#include <string_view>

namespace hangjury {

/// Writes a result to standard output. Throws std::system_error if it cannot be written.
void print(std::string_view text);

/// Writes a result to a file, or to standard output when `path` is empty or "-".
/// Throws InputError if the path is at fault.
void deliver(const std::string& path, std::string_view text);

/// Tells the user of progress or trouble, on standard error.
void tell(std::string_view message);

/// Whether standard output is a terminal on which colour is welcome.
bool wantsColor();

}  // namespace hangjury
