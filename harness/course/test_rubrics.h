#pragma once

#include <string>
#include <vector>

#include "harness/course/rubric.h"
#include "properties/engine/catalog.h"

namespace hangjury {

/// For tests: the ids and groups of an assignment's checks, with made-up titles.
Catalog sampleCatalog(const std::string& assignment = "evil");

/// A built-in rubric or a file, loaded with `sampleCatalog`.
Rubric sampleRubric(const std::string& nameOrPath, const std::string& assignment = "evil");

/// The rubric that a file holding `toml` gives.
Rubric rubricFrom(const std::string& toml, const std::string& assignment = "evil");

/// The same over points that never change, for tests that are not about the default points.
Rubric steadyRubric(const std::string& toml, const std::string& assignment = "evil");

struct RubricMistake {
  std::string toml;
  std::string line;  ///< As the message gives it, such as ":2:".
  std::string advice;
};

/// Fails the test unless each is refused with its file, its line and its advice.
void expectEachRefused(const std::vector<RubricMistake>& mistakes);

}  // namespace hangjury
