#pragma once

#include "harness/course/rubric.h"
#include "harness/scorecard/scorecard.h"
#include "properties/engine/catalog.h"

namespace hangjury {

Visibility visibilityOf(const Rubric& rubric, const CheckInfo& check);

/// From the checks' statuses fills every score, maximum and visibility, the totals, and the
/// rubric's name and digest. Checks that are off become `Skipped`. The result does not depend on
/// rubrics applied before. Group totals are shared among the checks present, so a check that was
/// not run must be there as `Skipped`.
void applyRubric(Scorecard& card, const Rubric& rubric);

}  // namespace hangjury
