#pragma once

#include <optional>
#include <string>
#include <vector>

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
  Overrides,
  Repaired,
};

/// One reason why a person should review the work.
struct Review {
  Concern concern = Concern::Referred;
  bool held = false;  ///< Whether it holds the work, or only lists it.
  std::string reason;
};

/// A scorecard and what people made of it.
struct Grade {
  std::optional<double> score;  ///< Out of the scorecard's maximum. Nothing while the work is held.
  bool totalGiven = false;      ///< The score is a person's.
  std::vector<Mark> marks;
  std::vector<Review> reviews;  ///< Those that nobody has settled yet.

  bool held() const { return !score; }
  bool listed() const { return score && !reviews.empty(); }
};

/// Applies one student's overrides. A total settles every review that the scorecard asks for, and
/// points for the reflection settle those about it. An override that is mistaken, outdated or at
/// odds with another holds the work until it is mended.
Grade gradeOf(const Scorecard& card, const std::vector<Override>& overrides);

}  // namespace hangjury
