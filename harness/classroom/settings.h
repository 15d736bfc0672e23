// A results folder remembers every setting, and a setting changes only when it is given again.
#pragma once

#include <string>
#include <vector>

#include "harness/classroom/lateness.h"
#include "harness/classroom/results_folder.h"

namespace hangjury {

/// What one command line gives. Whatever is empty was not given.
struct GivenSettings {
  Settings settings;  ///< With paths as they were typed.
  std::string rosterBytes;
  std::vector<TimesRow> times;
  std::vector<ComparedText> others;
  std::vector<ComparedText> starters;
  std::vector<std::string> forgotten;  ///< Some of `forgettableSettings`.
};

/// The options that can be taken back, without their dashes.
std::vector<std::string> forgettableSettings();

/// The kept settings with those that were given laid over them. Its paths can be opened.
Settings settingsInForce(Settings kept, const GivenSettings& given, const ResultsFolder& folder);

/// The rubric that the options name, for a results folder to keep. `build` is a `buildDigest`.
/// Throws InputError.
RubricRecord recordRubric(const GradingOptions& options, const std::string& assignment,
                          const std::string& build);

/// A digest of the running program's file, which tells one build from another.
const std::string& buildDigest();

/// The settings as the log is to have them: the folder gets a copy of each file that they name.
/// Throws InputError if the column for the grades is in doubt.
Settings keepSettings(Settings inForce, const GivenSettings& given, const ResultsFolder& folder);

}  // namespace hangjury
