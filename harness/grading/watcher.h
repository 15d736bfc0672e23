#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "harness/grading/grader.h"
#include "harness/intake/intake.h"

namespace hangjury {

/// Grades the work at a path again each time that it is saved.
class Watcher {
 public:
  struct Save {
    Submission submission;
    Scorecard card;
  };

  /// `graded` is the work as it was last graded. The worker must outlive the watcher.
  Watcher(Worker& worker, std::filesystem::path path, IntakeOptions intake,
          const Submission& graded);

  /// Waits until the work has changed in a way that its scorecard could show.
  Save gradeNextSave();

 private:
  std::optional<Submission> look() const;

  Worker& worker_;
  std::filesystem::path path_;
  IntakeOptions intake_;
  std::string graded_;  ///< The fingerprint of the work that was last graded.
};

}  // namespace hangjury
