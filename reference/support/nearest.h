#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// The candidate that takes the fewest edits to reach from `typed`, ignoring case; the first such.
/// Empty when there are no candidates.
std::string nearest(std::string_view typed, const std::vector<std::string>& candidates);

}  // namespace hangjury
