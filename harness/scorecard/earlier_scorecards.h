#pragma once

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// Releases 1.0.0 and 1.1.0 stored no facts, so they are recovered from what those releases wrote.
/// This is the only code that reads a finding's sentences.
void recoverFacts(Scorecard& card);

}  // namespace hangjury
