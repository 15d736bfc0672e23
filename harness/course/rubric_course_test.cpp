#include <gmock/gmock.h>

#include "harness/course/built_in.h"
#include "harness/course/judging_digest.h"
#include "harness/course/rubric_file.h"
#include "harness/course/test_rubrics.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

using testing::ElementsAre;

TEST(CourseRubric, TheDefaultDescribesTheReference) {
  EXPECT_EQ(sampleRubric("").api, referenceApi());
  EXPECT_THAT(languagesOf(sampleRubric("")), ElementsAre("java", "cpp", "python"));
  EXPECT_TRUE(sampleRubric("", "classic").api.isConsoleProgram);
}

TEST(CourseRubric, EachBuiltInOneIsTheSameAsABaseACopyAndWrittenOut) {
  for (const std::string& name : builtInRubricNames()) {
    const Rubric rubric = sampleRubric(name);
    EXPECT_EQ(rubric.name, name);
    EXPECT_EQ(rubricFrom(rubricToml(rubric)), rubric) << name;
    EXPECT_EQ(rubricFrom("base = '" + name + "'").sha256, rubric.sha256) << name;
    EXPECT_EQ(rubricFrom(std::string(builtInRubricText(name))).sha256, rubric.sha256) << name;
  }
}

TEST(CourseRubric, StatingWhatIsUsualChangesNoDigest) {
  const Rubric rubric = rubricFrom(R"toml(
    api = {record = "public int record(char letter);", words = "words"}
    contract = {tie_rule = ["first", "any"], blank = "-", ignore_case = false}
    refusals = {repeat = "ValueError", zero-length = "java.lang.IllegalArgumentException"})toml");
  EXPECT_EQ(rubric, rubricFrom(""));
}

TEST(CourseRubric, ABareNameKeepsTheSignatureOfTheBase) {
  const Rubric rubric = rubricFrom(R"toml(
    base = "ut-cs314"
    api = {class = "Round", record = "play", any-word = false, also = ["boolean isOver()"]}
    difficulty = {MEDIUM = 3, EASY = false})toml");
  EXPECT_EQ(signatureOf(*rubric.api.member("record")), "TreeMap<String, Integer> play(char guess)");
  EXPECT_EQ(rubric.api.members[1].name, "Round");
  EXPECT_EQ(rubric.api.member("any-word"), nullptr);
  EXPECT_EQ(rubric.api.member("")->name, "isOver");
  EXPECT_THAT(rubric.contract.difficulties,
              ElementsAre(Difficulty{"MEDIUM", 3}, Difficulty{"HARD", 0}));
  EXPECT_EQ(rubricFrom(rubricToml(rubric)), rubric);
}

TEST(CourseRubric, TheDigestsFollowTheTextOfTheCoursesFiles) {
  const TemporaryFolder folder;
  const auto file = folder.path() / "r.toml";
  writeFile(file, "api.supplied = ['given']\ncontract.large_dictionary = 'words.txt'");
  writeFile(folder.path() / "given/kit/Level.java", "enum Level {}");
  writeFile(folder.path() / "given/notes.txt", "");
  writeFile(folder.path() / "words.txt", "Cool\r\nit's\r\n\r\ncool\r\ngood");
  const Rubric first = sampleRubric(file);
  EXPECT_THAT(first.api.supplied, ElementsAre(CourseFile{"kit/Level.java", "enum Level {}"}));
  EXPECT_THAT(*first.largeDictionary, ElementsAre("cool", "good"));

  writeFile(folder.path() / "words.txt", "cool");
  const Rubric second = sampleRubric(file);
  EXPECT_NE(judgingDigest(second), judgingDigest(first));
  writeFile(folder.path() / "given/kit/Level.java", "enum Level { LOW }");
  EXPECT_NE(judgingDigest(sampleRubric(file)), judgingDigest(second));
  EXPECT_NE(sampleRubric(file).sha256, second.sha256);
}

TEST(CourseRubric, OneThatCannotWorkIsRefusedAtTheLineToBlame) {
  const std::vector<RubricMistake> mistakes = {
      {"base = 'ut-cs341'", ":1:", "did you mean `ut-cs314`?"},
      {"[api]\nrecrod = 'guess'", ":2:", "did you mean `record`?"},
      {"[api]\nclass = 'Word Game'", ":2:", "must be a name"},
      {"[api]\n\nrecord = 'int guess(char'", ":3:", "is not a signature"},
      {"[api]\nrecord = 'String guess(char c)'", ":2:", "must return int"},
      {"[api]\nrecord = 'int guess(String word)'", ":2:", "`char guess`"},
      {"[api]\nrecord = false", ":2:", "without `record`"},
      {"[api]\nwords = 'int words()'", ":2:", "a set or list of String"},
      {"[api]\npattern = 'String pattern(int n)'", ":2:", "takes no value"},
      {"[api]\npattern = 'words'", ":2:", "two members are called"},
      {"[api]\nwords = false\npattern = false", ":2:", "which family was kept"},
      {"[api]\nstart = 'void begin(int length)'", ":2:", "`length` once"},
      {"[api]\nstart = 'void begin(int size)'", ":2:", "to pass for `size`"},
      {"[api]\nstart = 'void begin(boolean loud = 3)'", ":2:", "cannot be `3`"},
      {"[api]\nstart = 'void begin(Level difficulty)'", ":2:", "needs a table [difficulty]"},
      {"[api]\nconstruct = 'HangmanManager(File dictionary, int length)'", ":2:", "= false"},
      {"[api]\nconstruct = 'Game(File dictionary)'", ":2:", "no constructor of the class"},
      {"[api]\nalso = ['isOver()']", ":2:", "no result type"},
      {"[api]\nwords = false\nlanguages = ['cpp']", ":3:", "C++ needs"},
      {"[api]\nsupplied = ['nowhere']", ":2:", "there is no `nowhere`"},
      {"base = 'ut-cs314'\ncommand = 'node a.js'", ":2:", "`command` needs"},
      {"base = 'ut-cs314'\n[difficulty]\nCRUEL = 0", ":3:", "no constant CRUEL"},
      {"base = 'byu-cs240'\n[api]\nrecord = 'play'", ":2:", "declares `makeGuess`"},
      {"\n[difficulty]\nEASY = 2", ":2:", "has a parameter `difficulty`"},
      {"[contract]\ntie_rule = ['fewest', 'rigthmost']", ":2:", "did you mean `rightmost`?"},
      {"[contract]\ntie_rule = ['first', 'fewest']", ":2:", "no tie to settle"},
      {"[contract]\nseparator = '_'\nblank = '_'", ":3:", "must not hold the blank"},
      {"[refusals]\nrepeats = 'open'", ":2:", "did you mean `repeat`?"},
      {"[refusals]\nrepeat = 'opne'", ":2:", "an exception or a list"},
      {"[refusals]\nrepeat = 'IllegalArgumentExeption'", ":2:", "`IllegalArgumentException`?"},
      {"[points]\ndifficulty = 3", ":2:", "does not exist for this [api]"},
  };
  expectEachRefused(mistakes);
  EXPECT_THROW(rubricFrom("api.words = 'words'", "classic"), InputError);
}

}  // namespace
}  // namespace hangjury
