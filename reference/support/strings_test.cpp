#include "reference/support/strings.h"

#include <gmock/gmock.h>

namespace hangjury {
using testing::ElementsAre;

TEST(Split, KeepsEmptyPiecesButNoLineAfterTheLastLineFeed) {
  EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b", ""));
  EXPECT_THAT(splitLines("a\n\nb\n"), ElementsAre("a", "", "b"));
  EXPECT_THAT(splitWords(" a\t b\n"), ElementsAre("a", "b"));
}

TEST(ReplaceAll, DoesNotRescanWhatItWrote) { EXPECT_EQ(replaceAll("a%b%", "%", "%%"), "a%%b%%"); }

TEST(DistinctBytes, KeepsTheFirstOfEachInOrder) { EXPECT_EQ(distinctBytes("banana"), "ban"); }

TEST(Counted, AgreesInNumber) {
  EXPECT_EQ(counted(1, "word"), "1 word");
  EXPECT_EQ(counted(2, "guess", "guesses"), "2 guesses");
}

}  // namespace hangjury
