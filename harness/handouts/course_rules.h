#pragma once

#include <string>
#include <vector>

#include "harness/grading/grading_setup.h"
#include "harness/handouts/handout.h"

namespace hangjury {

constexpr auto kCarriedRubric = "hangjury.toml";

/// The rubric and, in folders whose names start with `course`, the files that it names. Whatever
/// else lies beside them is left out.
Handout carriedRules(const Rubric& rubric);

/// The same without the solution, the transcripts that students may not see whole, or their word
/// lists.
Handout rulesForStudents(const Rubric& rubric);

/// Whether the rubric sets a rule of its own, and does not hide it from students.
bool showsOwnRule(const Rubric& rubric);

/// The words for a starter's own game: the course's large dictionary, or else that of the first
/// of its transcripts that students may see, or, if it has no transcripts, the first that it names.
/// Null if there is none.
Dictionary courseDictionary(const Rubric& rubric);

/// The release of the oldest JDK that runs both the grader and the course's code.
std::string jdkToInstall(const Rubric& rubric);

/// The checks that can cost points for work in a language, as right work passes them.
std::vector<ScoredCheck> checksWithPoints(const GradingSetup& setup, const std::string& language);

struct GroupPoints {
  std::string group;
  double points = 0;
};

/// The groups that carry points for work in a language, in the order of reports.
std::vector<GroupPoints> pointsByGroup(const GradingSetup& setup, const std::string& language);

/// Tells students of the course's own tests, which no handout holds. Empty if there are none.
std::string noteOnCourseTests(const GradingSetup& setup, const std::string& language);

}  // namespace hangjury
