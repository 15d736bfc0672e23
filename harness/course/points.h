#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hangjury {

/// Points in hundredths, in which sums are exact.
using Hundredths = int64_t;

Hundredths toHundredths(double points);
double toPoints(Hundredths hundredths);

/// "8", "2.5", "0.42".
std::string pointsText(double points);

/// Shares that add up to `total`, in proportion to `weights`, or equal when all weights are 0.
std::vector<Hundredths> shareOut(Hundredths total, std::vector<Hundredths> weights);

}  // namespace hangjury
