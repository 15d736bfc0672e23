#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// The words of a command line, with quotes and backslashes read as a POSIX shell reads them.
/// Throws InputError for an open quote, and for what only a real shell could do, such as a pipe.
std::vector<std::string> shellWords(std::string_view line);

/// A line that `shellWords` reads back as `words`.
std::string shellLine(const std::vector<std::string>& words);

}  // namespace hangjury
