#pragma once

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// Adds a sentence that says why the score is not final.
void markNotFinal(Scorecard& card, const std::string& why);

/// Whether some check that applies is hidden, and its date has not come.
bool hidesChecks(const Scorecard& card);

/// The scorecard as if its hidden checks did not exist, until their date. The totals leave them
/// out, no games are counted, and a check that follows from a hidden one keeps only its verdict.
Scorecard withoutHiddenChecks(Scorecard card);

/// That, and without what the other checks' visibility hides. `Verdict` keeps a check's title,
/// status, points and causes; `Hint` also its diagnosis and hint. A check that is turned off keeps
/// no outcome.
Scorecard studentView(Scorecard card);

/// The warnings and the cause of a grader error. They tell of the host's paths and tools, and so
/// are for whoever runs the grader.
std::vector<std::string> hostDetailsOf(const Scorecard& card);

Scorecard withoutHostDetails(Scorecard card);

}  // namespace hangjury
