#pragma once

#include <string>
#include <string_view>
#include <vector>

// The one place that decides whether two names are alike, be they options, files or methods.
namespace hangjury {

/// In lower case without separators, so that `word_game` equals `WordGame`.
std::string foldedName(std::string_view name);

/// Whether a member called `found` was probably meant to be `wanted`: they differ only by case,
/// underscores, a "get" before, a "guess" after, or a typing slip (two in a long name).
bool isNearMiss(std::string_view found, std::string_view wanted);

/// The candidate that takes the fewest edits to reach from `typed`, ignoring case; the first such.
/// Empty when there are no candidates.
std::string nearest(std::string_view typed, const std::vector<std::string>& candidates);

}  // namespace hangjury
