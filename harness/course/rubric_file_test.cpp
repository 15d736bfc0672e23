#include "harness/course/rubric_file.h"

#include <gmock/gmock.h>

#include "harness/course/test_rubrics.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

std::string rubricComplaint(const std::string& toml, const std::string& assignment = "evil") {
  try {
    rubricFrom(toml, assignment);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(RubricFile, TheDefaultsAreTheDocumentedOnes) {
  for (const char* assignment : {"evil", "classic"}) {
    const Rubric rubric = sampleRubric("", assignment);
    EXPECT_EQ(rubric.name, "default");
    EXPECT_EQ(rubric.seed, 143U);
    EXPECT_EQ(rubric.javaRelease, 17);
    EXPECT_EQ(rubric.memoryMegabytes, 128);
    EXPECT_EQ(rubric.budgets, Budgets{});
    EXPECT_EQ(rubric.contract, Contract{});
  }
  const Rubric rubric = sampleRubric("default", "evil");
  EXPECT_EQ(rubric.style.maxMethodLines, 20);
  EXPECT_EQ(rubric.reflectionWords, 30);
  EXPECT_EQ(rubric.welcome, "Welcome to the hangman game.");
}

TEST(RubricFile, ConformanceLeavesOutStyleAndReflection) {
  EXPECT_THAT(sampleRubric("conformance", "evil").off,
              testing::ElementsAre("advice", "reflection", "style"));
}

TEST(RubricFile, AFileOverridesOnlyWhatItNames) {
  const Rubric rubric = rubricFrom("[contract]\ntie_rule = 'fewest-revealed'");
  Rubric wanted = rubricFrom("");
  EXPECT_NE(rubric.sha256, wanted.sha256);
  wanted.contract.ties = {TieStep::Fewest, TieStep::First};
  wanted.name = "course";
  wanted.sha256 = rubric.sha256;
  EXPECT_EQ(rubric, wanted);
}

TEST(RubricFile, TheCommentedAndTheWrittenBuiltInRubricsLoadBack) {
  for (const char* assignment : {"evil", "classic"}) {
    EXPECT_EQ(rubricFrom(commentedRubric(assignment), assignment), sampleRubric("", assignment));
    for (const char* name : {"default", "conformance"}) {
      const Rubric rubric = sampleRubric(name, assignment);
      EXPECT_EQ(rubricFrom(rubricToml(rubric), assignment), rubric);
    }
  }
}

TEST(RubricFile, EverySettingSurvivesBeingWritten) {
  const Rubric rubric = rubricFrom(R"(
    name = "CS \"2\" ž"
    seed = "18446744073709551615"
    off = ["transcripts", "call-order"]
    points = {behavior = 50.25, tie-break = 0.07, "transcript/a b.c" = 2}
    visibility = {default = "hint", "transcript/x" = "verdict"}
    limits = {call_seconds = 0.25, compile_seconds = 9, memory_megabytes = 256}
    contract = {tie_rule = "any", separator = ""}
    java = {release = 21, allow_list_constructor = true}
    style = {count_blank_lines = true, forbidden = ["var", "Map.merge", "java.util.Optional"]}
    reflection.min_words = 0
    transcripts = {welcome = "Hi\t\\ there's", built_in = false}
    wording = {"round start" = "\nKolo \u001b", "" = "x"})");
  EXPECT_EQ(rubric.seed, UINT64_MAX);
  EXPECT_THAT(rubric.off, testing::ElementsAre("call-order", "transcript"));
  EXPECT_EQ(rubric.wording.at("round start"), "\nKolo \x1b");
  EXPECT_EQ(rubricFrom(rubricToml(rubric)), rubric);
}

TEST(RubricFile, AFileGetsTodaysPointsUnlessItAsksForTheFirst) {
  EXPECT_EQ(rubricFrom(""), sampleRubric(""));
  EXPECT_EQ(rubricFrom("scoring = 2"), sampleRubric(""));
  const Rubric first = rubricFrom("scoring = 1");
  EXPECT_EQ(first.checkPoints.at("tie-break"), 7);
  EXPECT_FALSE(first.checkPoints.contains("game-evil") || first.mends || first.leniency.excuses);
  EXPECT_EQ(rubricFrom(rubricToml(first)), first);
}

TEST(RubricFile, AWrittenRubricLeansOnNoDefault) {
  const TemporaryFolder folder;
  const Rubric rubric = rubricFrom("points.behavior = 50");
  writeFile(folder.path() / "r.toml", rubricToml(rubric));
  const auto catalog = [](const Rubric&) { return sampleCatalog("evil"); };
  EXPECT_EQ(loadRubric(folder.path() / "r.toml", "evil", catalog,
                       "weights.tie-break = 1\njava.mend = false\ncontract.ignore_case = true"),
            rubric);
}

TEST(RubricFile, AnAccentedLetterIsNotTakenForWhiteSpace) {
  EXPECT_EQ(rubricFrom("wording.none = \"\"\"\\\n  žiadne\"\"\"").wording.at("none"), "žiadne");
  EXPECT_THAT(rubricComplaint("žseed = 1"), testing::HasSubstr("not valid TOML"));
}

TEST(RubricFile, PathsStartFromItsOwnFolderAndAreWrittenAsGiven) {
  const TemporaryFolder folder;
  writeFile(folder.path() / "logs/a.txt", "");
  const auto file = folder.path() / "rules/r.toml";
  writeFile(file, "assignment = 'evil'\ntranscripts.paths = '../logs/'");
  Rubric rubric = sampleRubric(file, "evil");
  EXPECT_THAT(rubric.transcripts, testing::ElementsAre(folder.path() / "logs"));
  rubric.transcripts = {"logs"};
  EXPECT_THAT(rubricToml(rubric), testing::HasSubstr("paths = [\"logs\"]"));
  EXPECT_EQ(rubricAssignment(file), "evil");
  EXPECT_EQ(rubricAssignment("conformance"), "");
}

TEST(RubricFile, ReadsTheSameHoweverItWasSaved) {
  const std::string text = "seed = 7\n[points]\ntie-break = 9\n";
  std::string utf16 = "\xFF\xFE";
  for (const char c : text) utf16 += {c, '\0'};
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + text, replaceAll(text, "\n", "\r\n"), utf16, text + "# caf\xE9"}) {
    EXPECT_EQ(rubricFrom(saved), rubricFrom(text));
  }
}

TEST(RubricFile, AMistakeIsReportedWithItsLineAndWhatWasMeant) {
  const std::vector<RubricMistake> mistakes = {
      {"\nsead = 1", ":2:", "did you mean `seed`?"},
      {"[point]\ntie-break = 1", ":1:", "did you mean [points]?"},
      {"[points]\n\ntiebreak = 1", ":3:", "did you mean `tie-break`?"},
      {"[weights]\ntiebreak = 1", ":2:", "did you mean `tie-break`?"},
      {"scoring = 3", ":1:", "a whole number"},
      {"[points]\nclassic-win = 1", ":2:", "not a check or group of the evil assignment"},
      {"[points]\n'transcripts/win' = 1", ":2:", "did you mean `transcript/win`?"},
      {"[points]\ntranscript/win = 1", ":2:", "Put the id in quotes"},
      {"[points]\nseed = 1", ":2:", "belongs at the top"},
      {"[points]\ntie-break = -1", ":2:", "a number from 0"},
      {"[points]\ntie-break = nan", ":2:", "a number from 0"},
      {"[points]\ntie-break = 1.234", ":2:", "two decimals"},
      {"[points]\nbehavior = 5\ntie-break = 6", ":3:", "its total is 5"},
      {"[points]\nbuild = 9\ncompiles = 1\ninterface = 1", ":4:", "given 2 points"},
      {"off = [\n'style',\n'behaviour']", ":3:", "did you mean `behavior`?"},
      {"off = [1]", ":1:", "a list of texts"},
      {"[visibility]\ndefault = 'hints'", ":2:", "did you mean `hint`?"},
      {"[contract]\ntie_rule = 'first pattern'", ":2:", "did you mean `first-pattern`?"},
      {"[contract]\ntie_rule = any", ":2:", "Text goes in quotes"},
      {"[contract]\nseparator = '-'", ":2:", "none a letter or a dash"},
      {"[style]\nmax-method-lines = 3", ":2:", "did you mean `max_method_lines`?"},
      {"[style]\nforbidden = ['lambda']", ":2:", "did you mean `lambdas`?"},
      {"[java]\nrelease = '17'", ":2:", "a whole number"},
      {"release = 17", ":1:", "belongs under [java]"},
      {"points = 100", ":1:", "is a table"},
      {"tie-break = 3", ":1:", "belongs under [points]"},
      {"assignment = 'classic'", ":1:", "for the classic assignment"},
      {"transcripts.paths = ['nowhere']", ":1:", "there is no `nowhere`"},
      {"seed = 1\nseed = 2", ":2:", "not valid TOML"},
      {"name = “x”", ":1:", "straight quotes"},
      {"seed\u00a0= 1", ":1:", "no-break space"},
      {"[[[points]]]", ":1:", "not valid TOML"},
      {"[points]\nväha = 1", ":2:", "not valid TOML"},
  };
  expectEachRefused(mistakes);
  EXPECT_THAT(rubricComplaint("points.style = 5", "classic"), testing::HasSubstr("no `style`"));
  EXPECT_THROW(sampleRubric("conformence", "evil"), InputError);
}

TEST(RubricFile, HugeOrDeepFilesAreRefused) {
  EXPECT_NE(rubricComplaint(std::string(300'000, '#')), "accepted");
  EXPECT_THAT(rubricComplaint("off = " + std::string(9000, '[')), testing::HasSubstr("nested"));
  EXPECT_THAT(rubricComplaint(join(std::vector<std::string>(90'000, "a"), ".") + " = 1"),
              testing::HasSubstr("dots"));
}

}  // namespace
}  // namespace hangjury
