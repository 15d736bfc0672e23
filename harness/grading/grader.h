// Grading takes one submission from its files to its scorecard, and names no game.
//
// A `GradingSetup` is prepared once for each game: the rubric, its checks, and a `BehaviorJudge`,
// which the game makes (assignment.h has the registry). A `Worker` then does the same for each
// submission:
//
//   1. builds it in a cell of the sandbox, with its language's toolchain;
//   2. lets that judge play the games and the transcripts;
//   3. adds what reading the files shows: the interface, the style and the reflection;
//   4. lists every check, as blocked or skipped if it was not reached, and applies the rubric.
//
// So the maximum score never depends on the work. Work that does not compile, for example, still
// gets a whole scorecard, on which `compiles` fails and is the cause of all that is blocked.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "harness/grading/grading_setup.h"
#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// The version of this program.
std::string graderVersion();

/// What the workers of one run share. Thread-safe.
class Grader {
 public:
  /// The sandbox must outlive it.
  Grader(const Sandbox& sandbox, GradingOptions options)
      : sandbox_(sandbox), options_(std::move(options)) {}

  /// Prepared on first use. Throws InputError for a bad rubric, transcript or option.
  const GradingSetup& setupFor(const std::string& assignment);

  const Sandbox& sandbox() const { return sandbox_; }
  const GradingOptions& options() const { return options_; }

 private:
  const Sandbox& sandbox_;
  GradingOptions options_;
  std::mutex mutex_;
  std::map<std::string, GradingSetup> setups_;
};

/// Grades one submission after another, on one thread. Its compilers keep running in between.
class Worker {
 public:
  explicit Worker(Grader& grader) : grader_(grader) {}

  /// A fault of the grader or its host gives a scorecard too, with the status `GraderError`.
  /// Throws InputError only for the user's own settings.
  Scorecard grade(const Submission& submission);
  Scorecard grade(const Submission& submission, const GradingSetup& setup);

  /// Uses idle time to start the runtime for another submission like the last.
  void prepareForNext();

  /// Builds a submission that was found, in `cell`.
  Build build(const Submission& submission, const GradingSetup& setup, Cell& cell);

 private:
  std::vector<Finding> judge(const Submission& submission, const GradingSetup& setup,
                             Scorecard& card);

  Grader& grader_;
  std::map<std::string, std::unique_ptr<Toolchain>> toolchains_;
  Command lastAdapter_;
  std::unique_ptr<Cell> nextCell_;
};

}  // namespace hangjury
