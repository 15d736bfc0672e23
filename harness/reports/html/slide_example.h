#pragma once

#include <string>
#include <vector>

#include "properties/engine/finding.h"

namespace hangjury {

/// The finding as a lecture may show it. It has no comment or string from the source and no
/// exception's message, since these may name anybody. In the rest of what the student's code wrote,
/// "NAME" stands for each word of `names`, which are the student's own.
Finding withoutNames(Finding finding, const std::vector<std::string>& names,
                     const std::string& language);

/// The same for the names of the whole class, in what the code printed or returned.
Finding withoutClassmates(Finding finding, const std::vector<std::string>& names);

}  // namespace hangjury
