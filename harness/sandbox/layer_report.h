#pragma once

#include <string>
#include <vector>

#include "harness/sandbox/host.h"

namespace hangjury {

/// Each layer: what it does here, or why it is not in use and how to get it.
std::vector<LayerReport> describeLayers(const Host& host);

/// What a submission could do on this host that it should not, and how to mend that.
std::vector<std::string> describeGaps(const Host& host);

}  // namespace hangjury
