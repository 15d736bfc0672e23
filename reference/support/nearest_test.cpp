#include "reference/support/nearest.h"

#include <gtest/gtest.h>

namespace hangjury {

TEST(Nearest, FindsTheClosestSpellingInAnyCase) {
  EXPECT_EQ(nearest("TieBrake", {"compiles", "tie-break", "interface"}), "tie-break");
  EXPECT_EQ(nearest("fewest", {"any", "fewest-revealed"}), "fewest-revealed");
  EXPECT_EQ(nearest("x", {}), "");
}

TEST(IsNearMiss, ForgivesSlipsButNotOtherNames) {
  for (const char* found : {"TurnsLeft", "turns_left", "getTurnsLeft", "trunsLeft", "turnLefts"}) {
    EXPECT_TRUE(isNearMiss(found, "turnsLeft")) << found;
  }
  EXPECT_TRUE(isNearMiss("paly", "play"));
  EXPECT_TRUE(isNearMiss("board", "getBoard"));
  EXPECT_FALSE(isNearMiss("plot", "play"));
  EXPECT_FALSE(isNearMiss("turns", "turnsLeft"));
}

}  // namespace hangjury
