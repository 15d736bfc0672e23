#include "harness/handouts/starter.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "harness/course/built_in.h"
#include "harness/course/points.h"
#include "harness/course/rubric_settings.h"
#include "harness/handouts/course_rules.h"
#include "harness/reports/foreign_text.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

using testing::HasSubstr;
using testing::Not;

GradingSetup courseOf(const std::string& toml) {
  static const Sandbox sandbox;
  const TemporaryFolder folder;
  writeFile(folder.path() / "course.toml", toml);
  writeFile(folder.path() / "words.txt", "ab\ncd\n");
  writeFile(folder.path() / "Extra.java", "class Extra {}\n");
  const bool isClassic = toml.find("classic") != toml.npos;
  return {{.rubric = folder.path() / "course.toml"}, isClassic ? "classic" : "evil", sandbox};
}

std::string handoutOf(const std::string& toml) {
  const GradingSetup setup = courseOf(toml);
  return specification(setup, languagesOf(setup.rubric).front());
}

TEST(Specification, StatesEachCheckThatHasPointsInEveryCourseAndLanguage) {
  std::vector<std::string> courses{"", "points.advice = 6", "assignment = 'classic'",
                                   "classic = {statistics = true, categories = true}"};
  for (const std::string& name : builtInRubricNames()) courses.push_back("base = '" + name + "'");
  for (const std::string& toml : courses) {
    const GradingSetup setup = courseOf(toml);
    for (const std::string& language : languagesOf(setup.rubric)) {
      const std::string handout = specification(setup, language);
      Hundredths total = 0;
      for (const ScoredCheck& check : checksWithPoints(setup, language)) {
        total += toHundredths(check.maxScore);
        if (check.group == "transcript") continue;
        EXPECT_THAT(check.title, testing::MatchesRegex(".+ .+\\.")) << check.id;
        EXPECT_THAT(handout, HasSubstr("| " + pointsText(check.maxScore) + " | `" + check.id +
                                       "` | " + markdownLine(check.title)));
      }
      EXPECT_THAT(handout, HasSubstr("worth " + pointsText(toPoints(total)) + " points"));
      EXPECT_THAT(handout, Not(testing::ContainsRegex("@[A-Z_]+@"))) << toml;
    }
  }
}

/// Another value for a setting, and the course in which it matters.
struct OtherValue {
  std::string value;
  std::string course;
};

/// For each setting that can make work lose points.
std::map<std::string, OtherValue> otherValues() {
  const std::string berkeley = "base = 'berkeley-cs61b'";
  const std::string cs314 = "base = 'ut-cs314'";
  const std::string classic = "assignment = 'classic'";
  const std::string javaOnly = "api.languages = ['java']";
  return {{"command", {"'node adapter.js'"}},
          {"limits.compile_seconds", {"3"}},
          {"limits.call_seconds", {"0.25"}},
          {"limits.small_games_seconds", {"3"}},
          {"limits.large_games_seconds", {"3"}},
          {"limits.memory_megabytes", {"64"}},
          {"api.class", {"'Other'"}},
          {"api.package", {"'other'"}},
          {"api.implements", {"false", berkeley}},
          {"api.module", {"'other.py'", "api.languages = ['python']"}},
          {"api.languages", {"['python']"}},
          {"api.supplied", {"['Extra.java']"}},
          {"api.construct", {"'HangmanManager(List<String> dictionary, int length, int max)'"}},
          {"api.start", {"'other'", cs314}},
          {"api.record", {"'other'"}},
          {"api.words", {"'other'"}},
          {"api.pattern", {"'other'"}},
          {"api.guesses", {"'other'"}},
          {"api.guesses-left", {"'other'"}},
          {"api.word-count", {"'other'", cs314}},
          {"api.any-word", {"'other'", cs314}},
          {"api.already-guessed", {"'other'", cs314}},
          {"api.words-of-length", {"'other'", cs314}},
          {"api.also", {"['boolean isOver()']"}},
          {"contract.tie_rule", {"['last']"}},
          {"contract.separator", {"''"}},
          {"contract.blank", {"'_'"}},
          {"contract.ignore_case", {"true", javaOnly}},
          {"contract.blank_lines", {"true", berkeley}},
          {"contract.any_white_space", {"true", berkeley}},
          {"contract.read_only_dictionary", {"true"}},
          {"contract.large_dictionary", {"'words.txt'"}},
          {"difficulty.EASY", {"3", cs314}},
          {"java.release", {"11"}},
          {"java.mend", {"false"}},
          {"style.max_method_lines", {"9"}},
          {"style.count_blank_lines", {"true"}},
          {"style.count_comment_lines", {"true"}},
          {"style.count_brace_lines", {"true"}},
          {"style.forbidden", {"['var']"}},
          {"reflection.min_words", {"99"}},
          {"transcripts.built_in", {"false"}},
          {"refusals.missing-file", {"'IOException'", berkeley}},
          {"classic.statistics", {"true", classic}},
          {"classic.categories", {"true", classic}},
          {"wording.hit", {"'Yes, {letter}!'", classic}}};
}

/// These ask nothing of a student that the other settings do not, so they need no words.
bool setsNoRule(const std::string& key) {
  static const std::set<std::string> keys{"seed", "command_files", "limits.shrinking_seconds",
                                          "java.libraries",
                                          // These only spare work some games.
                                          "contract.shortest_word", "contract.duplicate_words"};
  return keys.contains(key) || key.starts_with("leniency.") || key.starts_with("transcripts.") ||
         key.starts_with("tests.") || key.starts_with("solution.") ||
         key.starts_with("own_rule.");  // These need a sandbox, and so an end-to-end test.
}

TEST(Specification, ChangesWithEverySettingThatCanCostPoints) {
  std::map<std::string, OtherValue> changes = otherValues();
  for (Rubric rubric : {courseOf("").rubric, courseOf("assignment = 'classic'").rubric}) {
    for (const RubricSetting& setting : judgingSettings(rubric)) {
      const std::string key = (setting.table.empty() ? "" : setting.table + ".") + setting.key;
      if (setting.table == "refusals") changes.insert({key, {"'ArithmeticException'"}});
      EXPECT_TRUE(changes.contains(key) || setsNoRule(key))
          << "Give " << key << " its words in the specification, and another value here.";
    }
  }
  std::map<std::string, std::string> unchanged;
  for (const auto& [key, other] : changes) {
    if (!unchanged.contains(other.course)) unchanged[other.course] = handoutOf(other.course);
    EXPECT_TRUE(handoutOf(other.course + "\n" + key + " = " + other.value) !=
                unchanged[other.course])
        << key;
  }
}

TEST(Specification, GivesOnlyTheSumOfHiddenChecks) {
  const std::string handout =
      handoutOf("[visibility]\nstyle-no-regex = 'hidden'\nprints-nothing = 'hidden'");
  EXPECT_THAT(handout, Not(testing::ContainsRegex("regex|regular|prints.nothing")));
  EXPECT_THAT(handout, HasSubstr("| 3 | hidden |"));
  EXPECT_THAT(handout, HasSubstr("worth 100 points"));
}

TEST(Specification, StatesHandMarksAndTheLatePolicy) {
  const std::string handout = handoutOf(R"(
      late = {due = 2027-02-04T23:59:00Z, percent_per_day = 7, max_days = 3, grace_minutes = 15}
      [manual.names]
      title = "Names | <b>"
      points = 4
      deductions.short = {points = 1, comment = "One letter"})");
  for (const char* words :
       {"worth 104 points", R"(| 4 | by hand | Names \| &lt;b\>. 1 off for "One letter".)",
        "4 Feb 2027", "15 minutes", "7%", "3 days"}) {
    EXPECT_THAT(replaceAll(handout, "\n", " "), HasSubstr(words));
  }
}

TEST(Specification, PlaysItsGameByTheCoursesRules) {
  EXPECT_THAT(handoutOf(""), HasSubstr("- o a -  1  [boar]   <- kept"));
  EXPECT_THAT(handoutOf("contract = {tie_rule = ['last'], separator = ''}"),
              HasSubstr("-oat  1  [goat]   <- kept"));
}

TEST(Specification, OpensTheReadmeOfTheStarter) {
  const GradingSetup setup = courseOf("");
  EXPECT_THAT(starterProject(setup, "python", kUnsetAction).front().bytes,
              testing::StartsWith(specification(setup, "python")));
}

}  // namespace
}  // namespace hangjury
