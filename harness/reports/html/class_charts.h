#pragma once

#include <string>

#include "harness/reports/html/class_tally.h"
#include "harness/reports/html/view.h"

namespace hangjury {

/// The histogram's bar for a score out of 100: one for each ten, and the eleventh for full marks.
size_t histogramBarOf(double percent);

/// The headline figures and the histogram, of the students who have a score.
View scoreFigures(const ClassTally& tally);

/// For each group of checks, how many pass each.
Views passRateViews(const ClassTally& tally);

}  // namespace hangjury
