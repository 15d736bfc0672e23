#pragma once

#include "harness/intake/roster/roster.h"

namespace hangjury {

/// Gives each entry of a Moodle worksheet its `handIn`. Moodle translates every heading and cell,
/// so they are found by their form where their words are not known.
void readWorksheetTimes(Roster& worksheet);

}  // namespace hangjury
