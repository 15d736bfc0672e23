#pragma once

#include <string>

#include "harness/intake/submission.h"
#include "harness/scorecard/marks.h"

namespace hangjury {

/// The source with `summary` as a comment at its top, and above each line what the scorecard lets
/// the student see of it, and what `marks` say of it. It compiles as before. A file of an unknown
/// kind comes back unchanged.
std::string commentedSource(const SourceFile& source, const Scorecard& card,
                            const std::string& summary, const std::vector<Mark>& marks = {});

}  // namespace hangjury
