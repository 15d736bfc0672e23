#include "properties/evil/reflection.h"

#include <gtest/gtest.h>

namespace hangjury {

TEST(Reflection, LeavesOutTheQuestionsAndTheirNumbers) {
  EXPECT_EQ(countAnswerWords("## 1. What did you learn?\n2) What was most challenging?\n"), 0);
  EXPECT_EQ(countAnswerWords("What did you enjoy? The maps, mostly."), 3);
}

TEST(Reflection, CountsTheStudentsOwnQuestionsAndAccentedWords) {
  EXPECT_EQ(countAnswerWords("Why a TreeMap? Už viem."), 5);
}

TEST(Reflection, PassesAtExactlyTheLimit) {
  EXPECT_EQ(judgeReflection("r.txt", "one two three", 3).status, Status::Pass);
  EXPECT_EQ(judgeReflection("r.txt", "one two three", 4).status, Status::Fail);
}

TEST(Reflection, ScriptsWithoutSpacesAreCountedByTheirCharacters) {
  for (const char* sentence : {"我终于明白了递归和映射的用法。",
                               "マップの使い方がよくわかりました。", "ฉันได้เรียนรู้การใช้แผนที่และเซต"}) {
    std::string text;
    for (int i = 0; i < 6; ++i) text += sentence;
    EXPECT_EQ(judgeReflection("r.txt", text, 40).status, Status::Pass) << sentence;
  }
  EXPECT_EQ(judgeReflection("r.txt", "很好。", 40).status, Status::Fail);
  EXPECT_EQ(countAnswerWords("你学到了什么？什么最难？"), 0);
}

TEST(Reflection, WordsThatCannotBeCountedAreLeftToAPerson) {
  std::string misread;
  for (int i = 0; i < 20; ++i) misread += "ÎÒÑ§";
  EXPECT_EQ(judgeReflection("r.txt", misread, 40).status, Status::Blocked);
  EXPECT_EQ(judgeReflection("r.txt", "Было очень интересно и довольно трудно.", 40).status,
            Status::Fail);
}

}  // namespace hangjury
