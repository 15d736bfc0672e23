#include <gmock/gmock.h>

#include "properties/classic/test_student.h"

namespace hangjury::classic {
namespace {

using Messages = std::map<std::string, std::string>;
using Rewrites = std::vector<std::pair<std::string, std::string>>;

Messages german() {
  return {{"round", "=== Runde {round} von {rounds} ==="},
          {"puzzle", "Wort: {puzzle}"},
          {"wrong-guesses", "Fehler: {misses}"},
          {"none", "keine"},
          {"prompt", "Dein Tipp?"},
          {"invalid", "Bitte genau einen Buchstaben."},
          {"repeated", "Den hattest du schon."},
          {"hit", "Richtig!"},
          {"miss", "Leider kein '{letter}'."},
          {"status", "Galgen: {status}"},
          {"phrase", "SPIEL VORBEI"},
          {"won", "Gewonnen, es war {answer}!"},
          {"lost", "Verloren, es war {answer}."},
          {"goodbye", "Tschüss"}};
}

Messages chinese() {
  return {{"round", "共{rounds}轮，第{round}轮"},
          {"puzzle", "谜题：{puzzle}"},
          {"wrong-guesses", "猜错：{misses}"},
          {"none", "无"},
          {"prompt", "请猜："},
          {"invalid", "输入无效"},
          {"repeated", "已经猜过"},
          {"hit", "字母{letter}正确"},
          {"miss", "字母{letter}错误"},
          {"status", "状态：{status}"},
          {"phrase", "游戏结束"},
          {"won", "赢了：{answer}"},
          {"lost", "输了：{answer}"},
          {"goodbye", "再见"}};
}

/// Several of these are more like another of the course's messages than like their own.
Messages otherEnglish() {
  return {{"round", "Round {round}"},
          {"puzzle", "Word: {puzzle}"},
          {"wrong-guesses", "Incorrect guesses: {misses}"},
          {"none", "-"},
          {"prompt", "Guess a letter >"},
          {"invalid", "Invalid input! Try another."},
          {"repeated", "Try one letter that is new."},
          {"hit", "Letter {letter} is in the puzzle."},
          {"miss", "Letter {letter} was not filled in."},
          {"status", "State: {status}"},
          {"phrase", "GAME OVER"},
          {"won", "You won! The answer was: {answer}"},
          {"lost", "You lost! The answer was: {answer}."},
          {"goodbye", "Thanks for playing!"}};
}

TestStudent speaking(const Messages& messages, const Rewrites& rewrites = {}) {
  TestStudent student;
  student.wording = Wording(SpokenLanguage::English, messages);
  student.rewrites = rewrites;
  student.abilities.processPerGame = true;
  return student;
}

void expectFailures(TestStudent student, std::vector<std::string> ids,
                    const std::string& source = "") {
  const ClassicJudgement judgement = judge(student, {.source = source});
  std::string messages;
  for (const Finding& finding : judgement.findings) messages += finding.message;
  EXPECT_THAT(idsWith(Status::Fail, judgement), testing::UnorderedElementsAreArray(ids))
      << messages;
  EXPECT_THAT(idsWith(Status::Blocked, judgement), testing::IsEmpty());
  EXPECT_EQ(judgement.whyHeld, "");
}

}  // namespace

TEST(ClassicLearner, ATranslationFailsOnlyTheWording) {
  for (const Messages& messages : {german(), chinese(), otherEnglish()}) {
    expectFailures(speaking(messages), {"classic-wording"});
  }
}

TEST(ClassicLearner, ExtraLinesAndOtherLayoutsAreNoLogicBugs) {
  for (const Rewrites& rewrites :
       std::vector<Rewrites>{{{"Dein Tipp?", " ____\n |  O\nNoch 10 Versuche\nDein Tipp?"},
                              {"=== R", "Siege: 0\n=== R"}},
                             {{", es war ", "!\nDas Wort war "}, {"!\n", "\n"}, {".\n", "\n"}},
                             {{"Wort: ", ""}, {"Galgen: ", ""}},
                             {{"Fehler: keine", "Noch nichts falsch"}},
                             {{"keine", ""}}}) {
    SCOPED_TRACE(rewrites.front().second);
    expectFailures(speaking(german(), rewrites), {"classic-wording"});
  }
}

TEST(ClassicLearner, SlovakMayLoseItsAccents) {
  for (const std::string garbled : {"a", "?", "\xE8", "Ã¡", "√≠"}) {
    SCOPED_TRACE(garbled);
    TestStudent student = speaking({});
    student.wording = Wording(SpokenLanguage::Slovak);
    for (const char* letter : {"á", "č", "é", "í", "ľ", "ú", "ý", "ť", "ž", "Ď"}) {
      student.rewrites.emplace_back(letter, garbled);
    }
    expectFailures(student, {"classic-wording"});
  }
}

TEST(ClassicLearner, TheEnglishPhraseIsTheCoursesBesideSlovak) {
  TestStudent student = speaking({});
  student.wording = Wording(SpokenLanguage::Slovak, {{"phrase", "END OF GAME"}});
  expectFailures(student, {});
  student.wording = Wording(SpokenLanguage::Slovak, {{"phrase", "OBESENEC!!"}});
  expectFailures(student, {"classic-wording"});
}

TEST(ClassicLearner, ALogicBugIsChargedToItsRuleInAnyWords) {
  const std::map<std::string, std::vector<std::string>> mistakes{
      {"classic-rounds", {"state-carried-over", "rounds-from-zero", "one-round-too-many"}},
      {"classic-random-word", {"always-the-same-word", "splits-lines"}},
      {"classic-mask", {"puzzle-trailing-space", "puzzle-not-spaced", "hides-non-letters"}},
      {"classic-reveal", {"first-occurrence-only", "misses-first-position"}},
      {"classic-ignore-case", {"guess-not-uppercased", "secret-not-uppercased"}},
      {"classic-invalid-guess", {"takes-first-character", "accepts-non-letters", "invalid-costs"}},
      {"classic-repeated-guess",
       {"repeated-hit-accepted", "repeated-miss-accepted", "repeat-costs"}},
      {"classic-miss-list", {"misses-out-of-order"}},
      {"classic-miss-phrase", {"phrase-one-behind"}},
      {"classic-win", {"phrase-never-won", "wins-early"}},
      {"classic-loss", {"loses-at-nine", "loses-late", "tells-the-puzzle"}}};
  for (const auto& [check, quirks] : mistakes) {
    for (const std::string& quirk : quirks) {
      SCOPED_TRACE(quirk);
      TestStudent student = speaking(german());
      student.quirk = quirk;
      expectFailures(student, {check, "classic-wording"});
    }
  }
}

TEST(ClassicLearner, AMessageThatIsNeverPrintedIsNotLearned) {
  expectFailures(speaking(german(), {{"Tschüss", ""}}), {"classic-rounds", "classic-wording"});
  TestStudent student = speaking(german(), {{"Richtig!", ""}});
  expectFailures(student, {"classic-reveal", "classic-wording"});
  EXPECT_EQ(judge(student).doubts.size(), 1);
}

TEST(ClassicLearner, TheSourceShowsThatAPhraseIsCutShort) {
  expectFailures(speaking(german(), {{"VORBEI", "VORB"}}),
                 {"classic-miss-phrase", "classic-wording"}, "String phrase = \"SPIEL VORBEI\";");
}

TEST(ClassicTrials, AMenuIsAnsweredBeforeEachRound) {
  TestStudent student = speaking({});
  student.menu = true;
  expectFailures(student, {});
  student.quirk = "loses-at-nine";
  expectFailures(student, {"classic-loss"});
}

TEST(ClassicTrials, AProgramWithSecretsOfItsOwnIsHeldAlikeOnEveryRun) {
  TestStudent ignoring = speaking({});
  ignoring.quirk = "ignores-the-dictionary";
  const ClassicJudgement held = judge(ignoring);
  EXPECT_NE(held.whyHeld, "");
  EXPECT_THAT(idsWith(Status::Pass, held), testing::IsEmpty());

  TestStudent mixing = speaking(german());
  mixing.quirk = "adds-own-words";
  for (int run = 0; run < 5; ++run) EXPECT_EQ(judge(mixing).findings, held.findings);
}

}  // namespace hangjury::classic
