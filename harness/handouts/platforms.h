#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/grading/grading_setup.h"
#include "harness/handouts/handout.h"

namespace hangjury {

/// What goes into a platform's upload.
struct BundleOrder {
  const GradingSetup& setup;
  std::string program;   ///< Its bytes.
  std::string language;  ///< Empty to accept any.
  int timeLimit = 0;     ///< The platform's, in seconds.
};

struct Platform {
  std::string name;  ///< Also that of its report format.
  std::string defaultOutput;
  int defaultTimeLimit = 0;
  /// Writes the upload, and returns what the instructor has to do with it. Throws InputError.
  std::string (*write)(const BundleOrder& order, const std::filesystem::path& output);
};

const std::vector<Platform>& platforms();

/// The least limit that lets a course's own tests use all their time; 0 if it has none.
int timeLimitForTests(const Rubric& rubric);

/// The bytes of this program. Throws InputError unless it is linked statically.
std::string runningStaticProgram();

}  // namespace hangjury
