#pragma once

#include <string>
#include <string_view>

namespace hangjury {

/// A mistake, worded to follow "31 students", reworded to follow "1 student": "never charge for a
/// miss" becomes "never charges for a miss".
std::string inTheSingular(std::string_view mistake);

}  // namespace hangjury
