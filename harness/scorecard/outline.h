// The outline says what a scorecard means for the student: which failures are causes, what each
// really costs, and which to mend first. Every report and page shows it, and decides none of that.
//
// It is worked out from a scorecard and not stored in one, because it depends on what the reader
// may see (student_view.h), on the marks of staff (marks.h) and on a baseline (pass_policy.h).
#pragma once

#include <string>
#include <vector>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

using CheckList = std::vector<const ScoredCheck*>;

/// One thing for a student to read about.
struct Problem {
  enum class Kind {
    Failure,          ///< A failed check that follows from no other.
    MoreTranscripts,  ///< Transcripts that failed with no cause, and are like those before.
    Blocked,          ///< Checks that no failure explains, with one message between them.
    Advice,           ///< It carries no points.
  };

  Kind kind = Kind::Failure;
  CheckList checks;    ///< One, or several that are told as one.
  CheckList explains;  ///< The outcomes that follow from it.
  double cost = 0;     ///< The points lost on all of those. Two causes may share some.

  const ScoredCheck& check() const { return *checks.front(); }
};

/// The checks of one group that are not skipped.
struct GroupOutline {
  std::string name;
  CheckList checks;
  CheckList passed;
};

struct Outline {
  /// The build comes first, since nothing counts without it. Then come the failures, the costliest
  /// first, and new ones before known ones. Work that is not begun goes stage by stage instead.
  std::vector<Problem> problems;
  std::vector<GroupOutline> groups;
};

/// The outline of `card`, which must outlive it. It is empty if the grader failed.
Outline outlineOf(const Scorecard& card);

double pointsLostOn(const CheckList& checks);

/// Whether a check is advice that carries no points.
bool isMereAdvice(const ScoredCheck& check);

/// Whether a check does not pass, and did not in the baseline either.
bool isKnown(const ScoredCheck& check);

}  // namespace hangjury
