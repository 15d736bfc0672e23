#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/classroom/facts.h"
#include "harness/classroom/lateness.h"
#include "harness/scorecard/marks.h"

namespace hangjury {

/// The kinds of reason for needing a person, in the order of the class report.
enum class Concern {
  GraderError,
  NotBuilt,
  NotFound,
  Ambiguous,
  Refused,
  Referred,  ///< The scorecard itself asks for a person.
  Partner,   ///< The work whose grade the student shares has none yet.
  Reflection,
  Late,
  Fix,
  Overrides,    ///< A decision cannot be used, or is at odds with another.
  Unconfirmed,  ///< A decision's basis has changed, or it looks like a slip.
  Roster,
  Repaired,
  Unmarked,  ///< A manual item.
};

/// One reason why a person should review the work.
struct Review {
  Concern concern = Concern::Referred;
  bool held = false;  ///< Whether it holds the work, or only lists it.
  std::string reason;
  std::string decision;  ///< The id of the one that it is about, if any.
  std::string inFiles;   ///< The reason for someone who edits files: it names the rows to mend.
};

/// A scorecard and what people made of it.
struct Grade {
  std::optional<double> score;  ///< Out of `classMaximum`. Nothing while the work is held.
  bool totalGiven = false;      ///< The score is a person's.
  std::vector<Mark> marks;      ///< What the student is shown.
  std::vector<Mark> notes;      ///< What only staff are shown.
  std::vector<std::string> decidedBy;
  std::string partner;  ///< As typed: whose grade this student is to have.

  std::vector<Review> reviews;   ///< Those that nobody has settled yet.
  std::vector<Review> settled;   ///< Each reason ends with who decided what.
  std::vector<Review> warnings;  ///< About decisions that have lapsed, or have no effect.
  std::vector<ScoreLine> lines;  ///< How the score came about.

  HandIn handIn;
  std::optional<Lateness> lateness;  ///< Nothing without a late policy.
  double latePenalty = 0;

  bool held() const { return !score; }
  bool listed() const { return score && !reviews.empty(); }
};

/// All that bears on one student's grade.
struct StudentFacts {
  std::string id;
  std::span<const Attempt> attempts;  ///< The last one is graded. None if nothing was handed in.
  Scorecard card;
  std::vector<const Decision*> decisions;  ///< Those that stand, the whole class's included.
  std::optional<LatePolicy> latePolicy;
  bool downloadIsInDoubt = false;  ///< See `Download::inDoubt`.
  HandIn worksheet;                ///< What the roster says of the last hand-in.
  std::string firstWorksheetTime;  ///< What the first roster that knew it said.
  int64_t classDatedBefore = 0;    ///< See `ClassRecord::datedBefore`.
  std::vector<Review> reviews;     ///< Those that no decision settles.
  bool wasEverTeam = false;
  std::vector<const Decision*> forOneOfTeam;  ///< Those that may be meant for one member alone.
  const StudentFacts* sharer = nullptr;       ///< The partner, if the grade is worked out for them.
};

/// The one way from facts to a grade. Points for a check come first, then those for a group, the
/// manual items, a total in place of all these, the adjustments, and last the late penalty.
///
/// A total or `accept` settles every review that the scorecard asks for, and points for the
/// reflection settle those about it. A decision that is mistaken, outdated or at odds with another
/// holds the work.
Grade gradeOf(const StudentFacts& facts);

/// The grade as its student may see it. While the scorecard hides checks, it has no score, and no
/// mark that could tell of them.
Grade shownGrade(const Scorecard& card, Grade grade);

}  // namespace hangjury
