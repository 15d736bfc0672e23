#pragma once

#include <optional>
#include <string_view>

namespace hangjury {

/// The first line of the outermost loop around a line of C++, passing over those that plainly end:
/// loops over a range, and loops that count up to a bound. A hung program is stopped on a line that
/// is left to chance, but this loop is the same for all of them.
std::optional<int> openLoopAround(std::string_view source, int line);

}  // namespace hangjury
