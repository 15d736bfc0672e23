#pragma once

#include <string>
#include <vector>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

using CheckList = std::vector<const ScoredCheck*>;

/// A failure worth reading in full, and the outcomes that follow from it.
struct Problem {
  const ScoredCheck* check = nullptr;
  CheckList explains;
};

/// The checks of one group that are not skipped.
struct GroupOutline {
  std::string name;
  CheckList checks;
  CheckList passed;
};

/// A scorecard's checks in the order and bundles in which a person should meet them.
struct Outline {
  std::vector<Problem> failures;   ///< The one to mend first comes first.
  CheckList moreTranscripts;       ///< Failed with no cause, and like those before.
  std::vector<CheckList> blocked;  ///< Not explained by a failure; bundled by their message.
  CheckList advice;                ///< Advice without points that has something to say.
  std::vector<GroupOutline> groups;
};

/// The outline of `card`, which must outlive it.
Outline outlineOf(const Scorecard& card);

/// Whether a check is advice that carries no points.
bool isMereAdvice(const ScoredCheck& check);

/// Whether a check does not pass, and did not in the baseline either.
bool isKnown(const ScoredCheck& check);

/// Among the checks with points. There are none without a baseline.
CheckList failuresThatAre(Novelty novelty, const Scorecard& card);

/// Whether checks with points fail, and all of them are known.
bool failsOnlyAsKnown(const Scorecard& card);

/// The checks that a platform lists as tests: not those skipped, nor advice with nothing to say.
CheckList listedChecks(const Scorecard& card);

/// "0/8", for one check or for the sum of several.
std::string pointsOf(const CheckList& checks);

/// The points of one or more failures and, with a baseline, "0/8, new" or "0/8, known".
/// Excused checks are "2/2, excused".
std::string standingOf(const CheckList& checks);

/// ", 3 excused", to follow a count of the checks that pass; empty if none is.
std::string excusedAmong(const CheckList& checks);

/// The ids, joined by commas; past `most` of them, "and 3 more". Three or more transcripts are
/// only counted: "tie-break and 8 transcripts".
std::string idsOf(const CheckList& checks, size_t most = 12);

}  // namespace hangjury
