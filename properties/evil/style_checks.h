#pragma once

#include <vector>

#include "properties/engine/catalog.h"

namespace hangjury {

/// The checks of the groups "style" and "advice", in the order of a scorecard. They apply to Java,
/// and are judged in harness/languages/java/style/.
std::vector<CheckInfo> styleChecks();

}  // namespace hangjury
