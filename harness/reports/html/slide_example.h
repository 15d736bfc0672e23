#pragma once

#include <string>
#include <vector>

#include "properties/engine/finding.h"

namespace hangjury {

/// The finding as a lecture may show it. Its line of source has no comment, and "NAME" stands for
/// each word of `names` in whatever the student's code wrote.
Finding withoutNames(Finding finding, const std::vector<std::string>& names,
                     const std::string& language);

}  // namespace hangjury
