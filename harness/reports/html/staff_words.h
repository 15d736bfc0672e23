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
  std::string_view advice;  ///< For an instructor who has the results folder.
};

ConcernWords wordsFor(Concern concern);

/// "No grade yet: needs marking" or "Has a grade, but needs a look"; empty if nothing is open.
std::string standingInWords(const Grade& grade);

/// The rubric's name or, for the default rubric, the download's.
std::string classTitle(const Settings& settings, const Download& download);

}  // namespace hangjury
