#pragma once

#include <string>
#include <vector>

#include "harness/cli/subcommand.h"
#include "harness/grading/grading_setup.h"

namespace hangjury {

/// `--rubric`, whose help names the built-in ones.
Option rubricOption(std::string& rubric);

/// The options that say whose rules a starter or a bundle carries.
struct CourseFlags {
  std::vector<Option> options();

  /// Settles on a rubric as `check` does, and tries it: throws InputError for whatever in it would
  /// stop a student's check. This must outlive the result.
  GradingSetup setup();

  std::string rubric;
  std::string assignment;
  std::optional<Sandbox> sandbox;  ///< In which the setup's solution runs.
};

}  // namespace hangjury
