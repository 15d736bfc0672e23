#pragma once

#include <memory>
#include <optional>
#include <string>

#include "harness/cli/grading_flags.h"
#include "harness/grading/grader.h"
#include "harness/languages/remote.h"

namespace hangjury {

/// The rubric for Evil Hangman. Throws InputError if its course has no console game.
Rubric consoleRubric(const GradingOptions& options);

/// What `replay` and `play` run Evil Hangman on: the reference, or a submission in the sandbox.
class LoadedImplementation {
 public:
  /// An empty `path` means the reference. Throws InputError if a submission cannot be run.
  LoadedImplementation(const std::string& path, GradingFlags flags);

  Implementation& implementation() { return *implementation_; }
  const Rubric& rubric() const { return rubric_; }
  const StudentCode& studentCode() const { return code_; }

 private:
  Rubric rubric_;
  StudentCode code_;
  std::optional<Sandbox> sandbox_;
  std::optional<Cell> cell_;
  Submission submission_;
  Build build_;
  std::unique_ptr<Implementation> implementation_;
};

}  // namespace hangjury
