#pragma once

#include <memory>
#include <optional>
#include <string>

#include "harness/cli/grading_flags.h"
#include "harness/grading/grader.h"
#include "harness/languages/remote.h"

namespace hangjury {

/// What the console game runs on: the reference, the course's solution if it sets this term's own
/// rule, or a submission.
class LoadedImplementation {
 public:
  /// An empty `path` means the reference. Throws InputError if the course has no console game,
  /// or a submission cannot be run.
  LoadedImplementation(const std::string& path, GradingFlags flags);

  Implementation& implementation() { return *implementation_; }
  const Rubric& rubric() const { return rubric_; }
  const StudentCode& studentCode() const { return code_; }

 private:
  std::optional<Sandbox> sandbox_;
  Rubric rubric_;
  StudentCode code_;
  std::optional<Cell> cell_;
  Submission submission_;
  Build build_;
  std::unique_ptr<Implementation> implementation_;
};

}  // namespace hangjury
