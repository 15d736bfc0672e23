#pragma once

#include <vector>

#include "properties/evidence.h"
#include "properties/finding.h"

namespace hangjury {

/// Gives every symptom one owner, and returns a finding with status and causes for each check.
/// Symptoms that are another check's bug are removed from the evidence.
std::vector<Finding> attribute(std::vector<Evidence>& evidence);

}  // namespace hangjury
