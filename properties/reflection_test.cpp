#include "properties/reflection.h"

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

}  // namespace hangjury
