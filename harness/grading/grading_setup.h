#pragma once

#include <memory>

#include "harness/grading/assignment.h"
#include "harness/grading/options.h"

namespace hangjury {

/// The rubric named by the options, with their seed, transcripts and dictionaries laid over it.
Rubric rubricFor(const GradingOptions& options, const std::string& assignment);

/// Throws InputError unless `hasConsoleGame`.
void requireConsoleGame(const Rubric& rubric);

/// One assignment as the user set it: the rubric, the checks, and the games. Threads may share it.
struct GradingSetup {
  /// Throws InputError for a bad rubric, transcript, solution or `--only`. The sandbox must outlive
  /// it, since the course's solution may go on running there.
  GradingSetup(const GradingOptions& options, const std::string& assignment,
               const Sandbox& sandbox);

  /// Makes the judge and lists the checks, for the rubric as it now is.
  void prepareJudge(const GradingOptions& options);

  /// Whether the rubric has a check, and has not turned it off.
  bool counts(const std::string& id) const;

  /// Whether a check is neither turned off nor left out by `--only`.
  bool wants(const std::string& id) const;

  /// Whether a check can be judged in a language at all.
  bool applies(const CheckInfo& check, const Language& language) const;

  Rubric rubric;
  std::unique_ptr<BehaviorJudge> judge;
  std::vector<TestMethod> tests;  ///< The course's own.
  std::vector<CheckInfo> checks;  ///< In the order of a scorecard.
  std::vector<std::string> only;
  std::vector<std::string> warnings;  ///< For the operator.

  // What follows from the course's solution; see solution.h.
  std::map<std::string, std::string> leftOut;  ///< The checks that judge nobody, each with why.
  bool lacksSolution = false;                  ///< They are left out because it is not here.
  std::string solutionSha256;
  std::vector<std::string> remarksOnSolution;  ///< For whoever checks the solution itself.
};

}  // namespace hangjury
