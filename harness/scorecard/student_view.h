#pragma once

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// The scorecard without what its checks' visibility hides. `Verdict` keeps a check's title, status
/// and points; `Hint` also its diagnosis and hint. A check that is turned off keeps no outcome.
Scorecard studentView(Scorecard card);

}  // namespace hangjury
