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
  /// Throws InputError for a bad rubric, transcript or `--only`.
  GradingSetup(const GradingOptions& options, const std::string& assignment,
               const Sandbox& sandbox);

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
};

}  // namespace hangjury
