// The scorecard is the one record of a verdict. Grading writes it, a class stores it, and every
// report is drawn from it. Its JSON form (scorecard_json.h) is public, and may only gain fields.
//
// What happened and what it is worth are kept apart. The judge gives each check a status, and
// `applyRubric` (scoring.h) turns statuses into points. So raising `tie-break` from 7 points to 12
// rescores a class without running anything. student_view.h takes out what a student may not see.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/course/mend.h"
#include "harness/course/names.h"
#include "harness/course/term_rules.h"
#include "properties/engine/finding.h"

namespace hangjury {

enum class Grading { Graded, NotBuilt, NotFound, Ambiguous, Refused, GraderError };

/// How a check compares with a baseline; see pass_policy.h.
enum class Novelty { New, Known, Fixed };

struct ScoredCheck : Finding {
  double score = 0;
  double maxScore = 0;
  Visibility visibility = Visibility::All;
  /// The outcome of a check that the rubric turned off, so that rescoring can turn it on again.
  std::optional<Status> statusWhenOn;
  std::optional<Novelty> novelty;  ///< Unless it passes both now and in the baseline.
  bool excused = false;  ///< It did not pass, but earns its points: its cause has been paid for.

  bool operator==(const ScoredCheck&) const = default;
};

/// The grader's request that a person look at the work.
struct Referral {
  /// Held work stays out of the gradebook until a person decides. Any other is only listed.
  bool held = false;
  std::string reason;  ///< Whole sentences, fit for the student to read too.

  bool operator==(const Referral&) const = default;
};

/// How work matches a version of the assignment that is on the web, where this term's differs. It
/// is a plain fact for staff, which costs nothing and which no student sees.
struct PublicVersion {
  std::string apiOf;       ///< The built-in rubric whose class it has, if any.
  bool keepsRule = false;  ///< It follows the standard rules exactly, in place of the term's own.

  bool operator==(const PublicVersion&) const = default;
};

/// All that may differ between two runs on the same input.
struct RunFacts {
  std::string graderVersion;
  double seconds = 0;
  std::vector<std::string> layers;    ///< The sandbox layers in force.
  std::vector<std::string> warnings;  ///< Such as a missing layer that matters.
  std::map<std::string, std::string> tools;

  bool operator==(const RunFacts&) const = default;
};

/// The verdict on one submission. Reports are drawn from it and compute nothing.
struct Scorecard {
  std::string assignment;  ///< The game's name in the registry.
  uint64_t seed = 0;
  size_t games = 0;
  size_t gamesCutShort = 0;  ///< Those that slow code left no time for.
  std::string rubricName;
  std::string rubricSha256;
  std::string submissionId;
  std::string language;
  std::string submissionSha256;
  std::vector<std::string> files;  ///< The sources that were graded, the main one first.
  bool repaired = false;           ///< A name or an encoding had to be mended; see `notes`.
  Grading status = Grading::Graded;
  std::string message;   ///< Why, when the status is not `Graded`.
  std::string notBegun;  ///< What shows that the work is still a starter, if it is.
  double score = 0;
  double maxScore = 0;
  std::vector<ScoredCheck> checks;
  std::optional<std::string> reflection;  ///< Its text, for a person to read.
  std::vector<std::string> notes;
  std::vector<Referral> referrals;
  std::vector<Mend> mends;  ///< If there are any, a copy with these edits was graded.
  RunFacts run;
  std::vector<ManualItem> manual;  ///< What a person marks. It is not in `maxScore`.
  /// Why the score leaves out checks that the grade will count; empty if it leaves out none.
  std::string notFinal;
  /// The paths of documents that may be the student's own writing, but were not read.
  std::vector<std::string> unreadDocuments;
  std::string hiddenUntil;  ///< When hidden checks show, as `isoText`; empty for never.
  PublicVersion publicVersion;

  bool operator==(const Scorecard&) const = default;
};

}  // namespace hangjury
