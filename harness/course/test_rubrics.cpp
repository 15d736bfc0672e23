#include "harness/course/test_rubrics.h"

#include <gmock/gmock.h>

#include "harness/course/rubric_file.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {

Catalog sampleCatalog(const std::string& assignment) {
  Catalog catalog;
  const auto add = [&](const std::string& group, std::string_view ids) {
    for (const std::string& id : splitWords(ids)) {
      catalog.checks.push_back({id, group, "The rule of " + id + "."});
    }
  };
  add("build", "compiles interface");
  if (assignment == "classic") {
    add("behavior",
        "classic-rounds classic-random-word classic-mask classic-reveal classic-ignore-case "
        "classic-invalid-guess classic-repeated-guess classic-miss-list classic-miss-phrase "
        "classic-win classic-loss classic-colors classic-wording classic-missing-dictionary "
        "runs-cleanly");
    return catalog;
  }
  add("behavior",
      "constructor-rejects constructor-accepts initial-state pattern-format pattern-letters "
      "pattern-empty pattern-stored sets-stored largest-family tie-break guesses-left "
      "record-count guesses-recorded sorted-sets record-state record-repeat exception-order "
      "rejected-call-harmless call-order games-independent dictionary-untouched "
      "large-dictionary runs-cleanly prints-nothing game-finishes game-fair game-evil");
  add("style",
      "style-tree-collections style-generics style-no-char-array style-no-regex "
      "style-exception-else style-method-length style-private style-features");
  add("advice", "advice-map-lookup advice-types");
  add("reflection", "reflection");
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
