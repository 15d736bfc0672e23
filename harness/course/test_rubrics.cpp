#include "harness/course/test_rubrics.h"

#include <gmock/gmock.h>

#include "harness/course/rubric_file.h"
#include "properties/classic/judge.h"
#include "properties/evil/judge.h"
#include "properties/evil/reflection.h"
#include "properties/evil/style_checks.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {

Catalog sampleCatalog(const std::string& assignment) {
  Catalog catalog;
  const auto add = [&](const std::vector<CheckInfo>& checks) {
    for (const CheckInfo& check : checks) {
      catalog.checks.push_back({check.id, check.group, "The rule of " + check.id + "."});
    }
  };
  add({{"compiles", "build"}, {"interface", "build"}});
  if (assignment == "classic") {
    add(classic::catalog().checks);
  } else {
    add(evil::behaviorCatalog({}).checks);
    add(styleChecks());
    add({reflectionCheck()});
  }
  return catalog;
}

Rubric sampleRubric(const std::string& nameOrPath, const std::string& assignment) {
  return loadRubric(nameOrPath, assignment,
                    [&](const Rubric&) { return sampleCatalog(assignment); });
}

Rubric rubricFrom(const std::string& toml, const std::string& assignment) {
  const TemporaryFolder folder;
  writeFile(folder.path() / "course.toml", toml);
  return sampleRubric(folder.path() / "course.toml", assignment);
}

Rubric steadyRubric(const std::string& toml, const std::string& assignment) {
  return rubricFrom("name = 'default'\nscoring = 1\n" + toml, assignment);
}

void expectEachRefused(const std::vector<RubricMistake>& mistakes) {
  for (const RubricMistake& mistake : mistakes) {
    EXPECT_THAT(
        [&] { rubricFrom(mistake.toml); },
        testing::ThrowsMessage<InputError>(testing::AllOf(
            testing::HasSubstr("course.toml" + mistake.line), testing::HasSubstr(mistake.advice))))
        << mistake.toml;
  }
}

}  // namespace hangjury
