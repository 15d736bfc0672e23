#pragma once

#include "properties/classic/checks/check.h"

namespace hangjury::classic {

/// Gives a finding its message, the console up to the fault, the game and the locations.
void explainFault(Finding& finding, const ObservedGame& game, const Fault& fault);

/// The fault's message, fit to be shown.
std::string describeFault(const Fault& fault);

}  // namespace hangjury::classic
