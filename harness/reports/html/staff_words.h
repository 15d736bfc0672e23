// What staff are told on the marking page and in the class report. The pages say what a term such
// as "held" means, and keep the term itself for the search.
#pragma once

#include <string>
#include <string_view>

#include "harness/classroom/facts.h"
#include "harness/classroom/grade.h"

namespace hangjury {

struct ConcernWords {
  std::string_view title;
  std::string_view need;    ///< Follows "needs".
  std::string_view advice;  ///< For the instructor. It names no option and no row of a file.
};

ConcernWords wordsFor(Concern concern);

/// Why an open review needs a person. `absent` says that the student handed in nothing.
std::string reasonInWords(const Review& review, bool absent);

/// "No grade yet: needs marking" or "Has a grade, but needs a look"; empty if nothing is open.
std::string standingInWords(const Grade& grade);

/// The rubric's name or, for the default rubric, the download's.
std::string classTitle(const Settings& settings, const Download& download);

}  // namespace hangjury
