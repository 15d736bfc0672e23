#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "harness/languages/language.h"
#include "harness/scorecard/scorecard.h"
#include "properties/engine/catalog.h"
#include "properties/engine/judgement.h"

namespace hangjury {

/// A built submission, ready to be run.
struct Candidate {
  const Submission& submission;
  const Build& build;
  Cell& cell;
  std::function<bool(const std::string& id)> wants;
  std::function<bool(const std::string& id)> counts;  ///< The same, but for `--only`.
  bool needsAdvice = true;  ///< False while it is only tried for its score.
};

/// What running a submission showed.
struct BehaviorResults {
  /// Why it could not be run at all, if so; then nothing else is filled in.
  std::optional<std::string> adapterFailure;
  std::vector<InterfaceProblem> problems;
  std::map<Method, Frame> declarations;
  std::vector<Finding> findings;  ///< Of the groups "behavior" and "transcript".
  size_t games = 0;
  size_t gamesCutShort = 0;
  std::string notBegun;    ///< As in a `Scorecard`.
  std::string whyNoStyle;  ///< Why there is too little working code to judge its style, if so.
  std::vector<std::string> notes;
  std::vector<Referral> referrals;
  std::vector<std::string> warnings;  ///< For the operator.
  bool keepsPublicRule = false;       ///< As in a `PublicVersion`.
};

/// The games and transcripts of one assignment under one rubric. Threads may share it.
class BehaviorJudge {
 public:
  virtual ~BehaviorJudge() = default;

  virtual std::vector<CheckInfo> transcripts() const = 0;

  virtual bool applies(const std::string& id, const Language& language) const = 0;

  virtual BehaviorResults play(const Candidate& candidate) const = 0;

  /// The checks that are judged against the course's solution, transcripts included.
  virtual std::vector<std::string> checksThatNeedSolution() const { return {}; }

  /// Judges a second run of that solution against the first. The notes are for the instructor.
  /// Throws InputError if it cannot be the rule.
  virtual Judgement surveySolution(Implementation& /*again*/,
                                   const std::string& /*language*/) const {
    return {};
  }

  /// Whether the member that has a role's name does that job at all, where the game can tell.
  virtual bool playsRole(const Candidate& /*candidate*/, Method /*role*/) const { return true; }
};

/// All that differs between the games, but for their default rubrics and their starters' files.
struct Assignment {
  std::string name;
  Catalog (*catalog)(const Rubric&);  ///< Without the transcripts, which the judge finds.
  /// Throws InputError if the rubric's transcripts or wording cannot be used.
  std::unique_ptr<BehaviorJudge> (*makeJudge)(const Rubric& rubric, bool thorough);
  /// Null if every check applies to every course.
  std::vector<std::string> (*checksThatDoNotApply)(const Rubric&) = nullptr;
  /// What the student's own program must print, for the blanks of its starter; null if nothing.
  std::map<std::string, std::string> (*messages)(const Rubric&) = nullptr;
};

/// The registry of games. The first is the one meant when nothing says which.
const std::vector<Assignment>& assignments();

/// Throws InputError for an unknown name.
const Assignment& assignmentNamed(const std::string& name);

/// `compiles` and `interface`, with which every catalog starts.
std::vector<CheckInfo> buildChecks();

}  // namespace hangjury
