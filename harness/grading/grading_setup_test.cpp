#include "harness/grading/grading_setup.h"

#include <gmock/gmock.h>

#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

GradingSetup setupWith(const std::string& toml, std::vector<std::string> only = {}) {
  static const Sandbox sandbox;
  const TemporaryFolder folder;
  writeFile(folder.path() / "course.toml", toml);
  return {{.rubric = folder.path() / "course.toml", .only = std::move(only)}, "evil", sandbox};
}

TEST(GradingSetup, WantsWhatOnlyNamesUnlessTheRubricTurnsItOff) {
  const GradingSetup setup = setupWith("off = ['tie-break']", {"behavior", "reflection"});
  EXPECT_TRUE(setup.wants("record-count"));
  EXPECT_FALSE(setup.wants("tie-break"));
  EXPECT_FALSE(setup.wants("style-generics"));
  EXPECT_TRUE(setup.counts("style-generics"));
}

TEST(GradingSetup, ListsACheckThatOnlySomeCoursesHaveForThoseAlone) {
  EXPECT_FALSE(setupWith("").counts("dictionary-layout"));
  EXPECT_TRUE(setupWith("base = 'byu-cs240'").counts("dictionary-layout"));
}

TEST(GradingSetup, SkipsStyleAndOrderWhereALanguageHasNone) {
  const GradingSetup setup = setupWith("");
  for (const char* id : {"style-generics", "sorted-sets"}) {
    const CheckInfo& check = *std::ranges::find(setup.checks, id, &CheckInfo::id);
    EXPECT_TRUE(setup.applies(check, languageNamed("java"))) << id;
    EXPECT_FALSE(setup.applies(check, languageNamed("python"))) << id;
  }
}

TEST(GradingSetup, RefusesATranscriptThatIsNotPlayedAndSuggestsTheNearest) {
  EXPECT_THAT([] { setupWith("off = ['transcript/handuot']"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("transcript/handout")));
}

TEST(GradingSetup, AStoredRubricThatAllowsAListAsksForOne) {
  EXPECT_EQ(setupWith("[java]\nallow_list_constructor = true").rubric.rules().dictionaryForm(),
            DictionaryForm::List);
}

}  // namespace
}  // namespace hangjury
