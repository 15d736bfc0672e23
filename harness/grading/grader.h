#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "harness/grading/syllabus.h"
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
  const Syllabus& syllabus(const std::string& assignment);

  const Sandbox& sandbox() const { return sandbox_; }
  const GradingOptions& options() const { return options_; }

 private:
  const Sandbox& sandbox_;
  GradingOptions options_;
  std::mutex mutex_;
  std::map<std::string, Syllabus> syllabuses_;
};

/// Grades one submission after another, on one thread.
class Worker {
 public:
  /// `keepWarm` keeps compilers running between submissions.
  Worker(Grader& grader, bool keepWarm) : grader_(grader), keepWarm_(keepWarm) {}

  /// A fault of the grader or its host gives a scorecard too, with the status `GraderError`.
  /// Throws InputError only for the user's own settings.
  Scorecard grade(const Submission& submission);

  /// Builds a submission that was found, in `cell`.
  Build build(const Submission& submission, Cell& cell);

 private:
  std::vector<Finding> judge(const Submission& submission, const Syllabus& syllabus,
                             Scorecard& card);

  Grader& grader_;
  bool keepWarm_;
  std::map<std::string, std::unique_ptr<Toolchain>> toolchains_;
};

}  // namespace hangjury
