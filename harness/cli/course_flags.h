#pragma once

#include <string>
#include <vector>

#include "harness/cli/subcommand.h"
#include "harness/grading/syllabus.h"

namespace hangjury {

/// The options that say whose rules a starter or a bundle carries.
struct CourseFlags {
  std::vector<Option> options();

  /// Settles on a rubric as `check` does, and tries it: throws InputError for whatever in it would
  /// stop a student's check.
  Syllabus syllabus();

  std::string rubric;
  std::string assignment;
};

}  // namespace hangjury
