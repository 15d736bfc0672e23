#pragma once

#include "harness/classroom/records.h"
#include "harness/course/rubric.h"

// When a scorecard still holds, and how it is scored again.

namespace hangjury {

/// A kept rubric, good for scoring but not for judging.
Rubric restoreRubric(const Settings& settings, const std::string& assignment);

Stamp stampFor(const Attempt& attempt, const Scorecard& card, const RubricRecord& record,
               const Rubric& rubric);

/// The checks that were off when the verdict was made and are on in `rubric`.
std::vector<std::string> newlyTurnedOn(const StoredVerdict& verdict, const Rubric& rubric);

/// The scorecard under another rubric's points, with the checks it turns off as if never run. Under
/// its own rubric it stays as it is, however a later release would score it.
Scorecard rescored(Scorecard card, const Rubric& rubric);

/// What the scorecard's maximum would be if every check applied.
double rubricTotal(Scorecard card, const Rubric& rubric);

}  // namespace hangjury
