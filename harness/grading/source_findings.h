#pragma once

#include <vector>

#include "harness/grading/assignment.h"

/// The findings that come from reading a submission rather than from playing it.
namespace hangjury {

Finding compilesFinding(const Build& build);

Finding interfaceFinding(const Build& build, const BehaviorResults& results,
                         const Submission& submission);

/// Tells the student and the instructor that a mended copy was graded.
std::string mendingNotice(const std::vector<Mend>& mends);

std::vector<Finding> styleFindings(const std::vector<StyleViolation>& violations);

Finding reflectionFinding(const Submission& submission, const Rubric& rubric);

/// Gives each location the text of its line, and makes it safe to show.
void quoteSourceLines(Finding& finding, const Submission& submission);

}  // namespace hangjury
