#pragma once

#include <cctype>
#include <string>
#include <vector>

#include "harness/course/names.h"
#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// "Evil Hangman" for "evil".
inline std::string assignmentTitle(std::string assignment) {
  if (assignment.empty()) return assignment;
  assignment[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(assignment[0])));
  return assignment + " Hangman";
}

/// How scorecards spell the values of an enumeration, in its order.
inline std::vector<std::string> spellings(Status) { return {"pass", "fail", "blocked", "skipped"}; }
inline std::vector<std::string> spellings(Precision) { return {"statement", "method"}; }
inline std::vector<std::string> spellings(Novelty) { return {"new", "known", "fixed"}; }
inline std::vector<std::string> spellings(Stage) {
  return {"compiles", "members", "starting", "guessing",  "refusing",
          "sharing",  "tests",   "style",    "reflection"};
}
inline std::vector<std::string> spellings(CallEnd) {
  return {"unknown", "returned", "returned-null", "threw", "out-of-memory", "stack-overflow",
          "looped",  "waited",   "out-of-time",   "died",  "unanswered"};
}
inline std::vector<std::string> spellings(Grading) {
  return {"graded", "not-built", "not-found", "ambiguous", "refused", "grader-error"};
}

}  // namespace hangjury
