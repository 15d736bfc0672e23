#pragma once

#include <string>

#include "harness/reports/formats.h"
#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// Lines that say what was fixed and what broke between two runs, and how the score moved.
std::string describeChanges(const Scorecard& before, const Scorecard& now,
                            const ReportOptions& options = {});

}  // namespace hangjury
