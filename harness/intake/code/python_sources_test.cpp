#include <gmock/gmock.h>

#include "harness/intake/test_files.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST(PythonSources, EitherSpellingIsAProperName) {
  for (const char* name : {"hangman_manager.py", "HangmanManager.py"}) {
    const Submission submission = takeInFile(name, "class HangmanManager:\n  pass\n");
    EXPECT_THAT(namesOf(submission), ElementsAre("hangman_manager.py"));
    EXPECT_FALSE(submission.repaired);
  }
}

TEST(PythonSources, LocalImportsAreFollowedButNotThoseInCommentsOrStrings) {
  const Submission submission =
      takeInFolder({{"hw/hangman_manager.py",
                     "'''\nimport main\n'''\n# import main\nimport random, family as f\n"
                     "from pack import (\n  name,\n  words,\n)\nclass HangmanManager: pass\n"},
                    {"hw/family (1).py", "x = 1"},
                    {"hw/Random.py", "x = 1"},
                    {"hw/pack/__init__.py", ""},
                    {"hw/pack/words.py", "from .deep import x\nfrom . import near"},
                    {"hw/pack/deep.py", "x = 1"},
                    {"hw/pack/near.py", "x = 1"},
                    {"hw/main.py", "import hangman_manager"}});
  EXPECT_THAT(namesOf(submission),
              UnorderedElementsAre("hangman_manager.py", "family.py", "pack/__init__.py",
                                   "pack/words.py", "pack/deep.py", "pack/near.py"));
}

}  // namespace
}  // namespace hangjury
