#pragma once

#include <optional>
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

struct ScreenSize {
  size_t columns;
  size_t rows;
};

/// The size of standard output, if it is a terminal that can be redrawn.
std::optional<ScreenSize> screenSize();

/// The width at which prose on standard output should wrap.
size_t proseColumns();

}  // namespace hangjury
