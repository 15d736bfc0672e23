#pragma once

#include <string>
#include <vector>

namespace hangjury {

/// One row of a comma-separated file. A cell that a spreadsheet would run as a formula gets an
/// apostrophe in front.
std::string csvLine(const std::vector<std::string>& cells);

}  // namespace hangjury
