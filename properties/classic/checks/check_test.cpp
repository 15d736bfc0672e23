#include <gmock/gmock.h>

#include "properties/classic/test_student.h"

namespace hangjury::classic {
namespace {

/// Under the smaller script, that of a command: what it finds, the larger finds too.
void expectFailsOnly(TestStudent& student, const std::vector<std::string>& ids,
                     const std::string& diagnosis = "") {
  student.abilities.processPerGame = true;
  const Judgement judgement = judge(student, {.seed = student.quirk.size()});
  std::string messages;
  for (const Finding& finding : judgement.findings) messages += finding.message;
  EXPECT_EQ(idsWith(Status::Fail, judgement), ids) << messages;
  EXPECT_THAT(idsWith(Status::Blocked, judgement), testing::IsEmpty());
  if (!diagnosis.empty()) {
    EXPECT_EQ(findingCalled(ids.at(0), judgement).diagnosis, diagnosis) << messages;
  }
}

void expectQuirkFails(const std::string& quirk, const std::vector<std::string>& ids,
                      bool named = true) {
  SCOPED_TRACE(quirk);
  TestStudent student;
  student.quirk = quirk;
  expectFailsOnly(student, ids, named ? quirk : "");
}

void expectRewriteFails(const std::string& from, const std::string& to,
                        const std::vector<std::string>& ids, const std::string& diagnosis = "",
                        SpokenLanguage language = SpokenLanguage::English) {
  SCOPED_TRACE(testing::PrintToString(to));
  TestStudent student;
  student.wording = Wording(language);
  student.rewrites = {{from, to}};
  expectFailsOnly(student, ids, diagnosis);
}

}  // namespace

TEST(ClassicChecks, EachMistakeFailsItsOwnCheckAloneAndIsNamed) {
  const std::map<std::string, std::vector<std::string>> mistakes{
      {"classic-rounds",
       {"state-carried-over", "rounds-from-zero", "one-round-too-many", "runs-out-of-words"}},
      {"classic-random-word",
       {"always-the-same-word", "draws-in-order", "draws-from-the-start", "splits-lines"}},
      {"classic-mask", {"puzzle-trailing-space", "puzzle-not-spaced", "hides-non-letters"}},
      {"classic-reveal", {"first-occurrence-only", "misses-first-position"}},
      {"classic-ignore-case",
       {"guess-not-uppercased", "secret-not-uppercased", "shows-lower-case"}},
      {"classic-invalid-guess", {"takes-first-character", "accepts-non-letters", "invalid-costs"}},
      {"classic-repeated-guess",
       {"repeated-hit-accepted", "repeated-miss-accepted", "repeat-costs"}},
      {"classic-miss-list", {"misses-out-of-order"}},
      {"classic-miss-phrase", {"phrase-one-behind"}},
      {"classic-win", {"phrase-never-won", "wins-early"}},
      {"classic-loss", {"loses-at-nine", "loses-late"}},
      {"classic-missing-dictionary", {"exception-swallowed"}}};
  for (const auto& [check, quirks] : mistakes) {
    for (const std::string& quirk : quirks) expectQuirkFails(quirk, {check});
  }
}

TEST(ClassicChecks, RarerMistakesFailOneCheckToo) {
  expectQuirkFails("refuses-z", {"classic-invalid-guess"}, false);
  expectQuirkFails("tells-the-puzzle", {"classic-loss"}, false);
  expectQuirkFails("plays-on", {"classic-win"}, false);
  expectQuirkFails("asks-to-start", {"classic-rounds"}, false);
  expectQuirkFails("draws-out-of-range", {"runs-cleanly"}, false);
}

TEST(ClassicChecks, HitsThatCostShowInThePhraseAndInAnEarlyLoss) {
  TestStudent student;
  student.quirk = "hits-cost-too";
  const Judgement judgement = judge(student);
  EXPECT_THAT(idsWith(Status::Fail, judgement),
              testing::ElementsAre("classic-miss-phrase", "classic-loss"));
  EXPECT_EQ(findingCalled("classic-loss", judgement).diagnosis, "hits-cost-too");
}

TEST(ClassicChecks, AProgramThatCannotDrawFromOneLineIsStillJudged) {
  expectQuirkFails("never-the-last-line", {"classic-random-word", "runs-cleanly"});
  expectQuirkFails("never-the-first-line", {"classic-random-word", "runs-cleanly"});
}

TEST(ClassicChecks, WhatTheRulesLeaveOpenCostsNothing) {
  expectQuirkFails("reshuffles", {}, false);
  expectQuirkFails("shows-last-puzzle", {}, false);
  expectRewriteFails("\n", "\r\n", {});
  expectRewriteFails("letter: ", "letter:\n", {});
  expectRewriteFails("Round", "\x1b[H\x1b[2J=== Hangman ===\n________\nRounds won: 1/2\nRound", {});
  expectRewriteFails("Guess a",
                     "Wrong guesses left: 7\nWrong guesses: 3/10\nStats: 1\n _|_\nGuess a", {});
  expectRewriteFails("Game over", "You lost: 2\nRound 1 won\nPuzzles solved: 1\nGame over", {});
}

TEST(ClassicChecks, ASlipFailsOnlyTheWordingAndIsNamed) {
  const auto slovak = [](std::string from, std::string to, std::string diagnosis) {
    expectRewriteFails(from, to, {"classic-wording"}, diagnosis, SpokenLanguage::Slovak);
  };
  slovak("Kolo", "Kolo:", "rounds-wording");
  slovak("Ďakujeme", "Dakujem", "rounds-wording");
  slovak("Tajnička: ", "Tajnicka:", "puzzle-wording");
  slovak("Tajnička:", "Hľadané slovo:", "puzzle-wording");
  slovak("Hádať", "Hádaj", "puzzle-wording");
  slovak("doplnené.", "doplnene!", "announcement-wording");
  slovak("nie je", "nieje", "announcement-wording");
  slovak("Neplatný vstup!", "Neplatný vstup.", "invalid-wording");
  slovak("hádané", "hadane", "repeat-wording");
  slovak("Zlé", "Zl?", "miss-list-wording");
  slovak("žiadne", "ziadne", "miss-list-wording");
  slovak("Stav:", "Stav", "status-wording");
  slovak("Uhadol", "Uhádol", "win-wording");
  slovak("Prehral si!", "Prehral si.", "loss-wording");
}

TEST(ClassicChecks, AnotherMessageAltogetherFailsOnlyTheWording) {
  expectRewriteFails("was filled in.", "- yes, well done, that is one of them",
                     {"classic-wording"});
  expectRewriteFails("Congratulations! The answer is:", "Hooray,", {"classic-wording"});
  expectRewriteFails("You lost! The answer was:", "Sorry,", {"classic-wording"});
  expectRewriteFails("Round", "Level", {"classic-wording"});
  expectRewriteFails("_", "*", {"classic-mask"});
  expectRewriteFails("\nGuess a", "Guess a", {"classic-wording"});
}

TEST(ClassicChecks, ColoursCountInOneCheckWhereverTheResetsSit) {
  expectRewriteFails("\x1b[32m", "\x1b[1;32m", {});
  expectRewriteFails("\x1b[0m, \x1b[34m", ", ", {});
  expectRewriteFails("\x1b[0m\n", "\n\x1b[m", {});
  expectRewriteFails("\x1b[0m\nStatus", "\x1b[0m\n\x1b[33mStatus\x1b[39m", {});
  expectRewriteFails("\x1b[34m", "", {"classic-colors"}, "color-missing");
  expectRewriteFails("\x1b[31m", "\x1b[33m", {"classic-colors"}, "wrong-color");
  expectRewriteFails(" was filled", "\x1b[0m was filled", {"classic-colors"}, "partly-colored");
  expectRewriteFails("in.\x1b[0m", "in.", {"classic-colors"}, "color-not-reset");
}

TEST(ClassicChecks, TheLetterAloneMayBeColoured) {
  TestStudent student;
  student.rewrites = {{"\x1b[32mLetter ", "Letter \x1b[32m"},
                      {" was filled", "\x1b[0m was filled"},
                      {"\x1b[31mLetter ", "Letter \x1b[31m"},
                      {" is not", "\x1b[0m is not"}};
  expectFailsOnly(student, {});
}

TEST(ClassicChecks, NoTwoDiagnosesShareAnId) {
  std::set<std::string> ids;
  for (const DiagnosisInfo& diagnosis : catalog().diagnoses) {
    EXPECT_TRUE(ids.insert(diagnosis.id).second) << diagnosis.id;
  }
}

}  // namespace hangjury::classic
