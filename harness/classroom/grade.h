#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/lateness.h"
#include "harness/scorecard/marks.h"

namespace hangjury {

struct Override;

/// The kinds of reason for needing a person, in the order of the class report.
enum class Concern {
  GraderError,
  NotBuilt,
  NotFound,
  Ambiguous,
  Refused,
  Referred,  ///< The scorecard itself asks for a person.
  Reflection,
  Late,
  Fix,
  Overrides,
  Roster,
  Repaired,
  Unmarked,  ///< A manual item.
};

/// One reason why a person should review the work.
struct Review {
  Concern concern = Concern::Referred;
  bool held = false;  ///< Whether it holds the work, or only lists it.
  std::string reason;
};

/// A scorecard and what people made of it.
struct Grade {
  std::optional<double> score;  ///< Out of `classMaximum`. Nothing while the work is held.
  bool totalGiven = false;      ///< The score is a person's.
  std::vector<Mark> marks;
  std::vector<Review> reviews;        ///< Those that nobody has settled yet.
  std::vector<Review> settled;        ///< Each reason ends with who decided what.
  std::vector<std::string> warnings;  ///< About overrides that have no effect.
  std::vector<ScoreLine> lines;       ///< How the score came about.
  std::optional<Lateness> lateness;   ///< Nothing without a late policy.
  double latePenalty = 0;

  bool held() const { return !score; }
  bool listed() const { return score && !reviews.empty(); }
};

/// What bears on a grade beside the scorecard and the overrides.
struct Circumstances {
  std::optional<LatePolicy> latePolicy;
  HandIn handIn;
  std::vector<Review> reviews;  ///< Those that no override settles.
};

/// Applies one student's overrides. Points for a check come first, then those for a group, the
/// manual items, a total in place of all these, the adjustments, and last the late penalty.
///
/// A total settles every review that the scorecard asks for, and points for the reflection settle
/// those about it. An override that is mistaken, outdated or at odds with another holds the work
/// until it is mended.
Grade gradeOf(const Scorecard& card, const std::vector<Override>& overrides,
              const Circumstances& circumstances = {});

/// The grade as its student may see it. While the scorecard hides checks, it has no score, and no
/// mark that could tell of them.
Grade shownGrade(const Scorecard& card, Grade grade);

}  // namespace hangjury
