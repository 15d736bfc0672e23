#pragma once

#include <string>
#include <vector>

namespace hangjury {

/// The index of the first line on which two outputs differ; past both when they do not.
size_t firstDifference(const std::vector<std::string>& expected,
                       const std::vector<std::string>& actual);

/// The first differing line after a few lines of context, with its spaces made visible.
/// The last two lines are the expected one and the actual one. Empty when the two are equal.
std::string showDifference(const std::vector<std::string>& expected,
                           const std::vector<std::string>& actual);

}  // namespace hangjury
