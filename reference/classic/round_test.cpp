#include "reference/classic/round.h"

#include <gmock/gmock.h>

namespace hangjury::classic {

TEST(ClassicRound, HidesLettersAndShowsAllElse) {
  EXPECT_EQ(Round("Ľad 2-x").puzzle(), "_ _ _   2 - _");
}

TEST(ClassicRound, AHitInEitherCaseRevealsEveryOccurrence) {
  Round round("šašo");
  EXPECT_EQ(round.guess(" š\r"), Reply::Hit);
  EXPECT_EQ(round.puzzle(), "Š _ Š _");
  EXPECT_EQ(round.guess("Š"), Reply::Repeated);
}

TEST(ClassicRound, ALetterAndItsSeparateAccentAreOneLetter) {
  Round round("L\u030Cad");
  EXPECT_EQ(round.guess("L"), Reply::Miss);
  EXPECT_EQ(round.guess("l\u030C"), Reply::Hit);
  EXPECT_EQ(round.puzzle(), "Ľ _ _");
}

TEST(ClassicRound, IgnoringAccentsLetsAPlainLetterRevealAccentedOnes) {
  Round round("ľal", true);
  EXPECT_EQ(round.guess("l"), Reply::Hit);
  EXPECT_EQ(round.puzzle(), "Ľ _ L");
  EXPECT_EQ(round.guess("Ľ"), Reply::Repeated);
}

TEST(ClassicRound, AnythingButOneLetterIsRefusedAndFree) {
  Round round("A1");
  for (const char* line : {"", " ", "1", "_", "AB", "\xFF", "\u030C"}) {
    EXPECT_EQ(round.guess(line), Reply::Invalid) << line;
  }
  EXPECT_TRUE(round.misses().empty());
}

TEST(ClassicRound, TheTenthMissLoses) {
  Round round("A");
  for (const char letter : std::string("ZBCDEFGHIJ")) {
    EXPECT_FALSE(round.lost());
    round.guess({&letter, 1});
  }
  EXPECT_TRUE(round.lost());
  EXPECT_TRUE(round.misses() == U"ZBCDEFGHIJ");
}

}  // namespace hangjury::classic
