#pragma once

#include "harness/classroom/records.h"
#include "harness/course/rubric.h"
#include "harness/grading/options.h"

// When a scorecard still holds, and how it is scored again.

namespace hangjury {

/// A digest of the running program's file, which tells one build from another.
std::string buildDigest();

/// The rubric that the options name, for a results folder to keep. Throws InputError.
RubricRecord recordRubric(const GradingOptions& options, const std::string& assignment,
                          const std::string& build);

/// Has the record keep another rubric. Returns a sentence for each assignment that it does not
/// suit, and throws InputError if it suits none.
std::vector<std::string> replaceRubric(ClassRecord& record, const std::string& rubric);

/// A kept rubric, good for scoring but not for judging.
Rubric restoreRubric(const RubricRecord& record, const std::string& assignment);

Stamp stampFor(const Enrolled& student, const Scorecard& card, const RubricRecord& record,
               const Rubric& rubric);

/// The checks that were off when the verdict was made and are on in `rubric`.
std::vector<std::string> newlyTurnedOn(const StoredVerdict& verdict, const Rubric& rubric);

/// The scorecard under another rubric's points, with the checks it turns off as if never run.
Scorecard rescored(Scorecard card, const Rubric& rubric);

/// What the scorecard's maximum would be if every check applied.
double rubricTotal(Scorecard card, const Rubric& rubric);

}  // namespace hangjury
