#include "reference/support/nearest.h"

#include <gtest/gtest.h>

namespace hangjury {

TEST(Nearest, FindsTheClosestSpellingInAnyCase) {
  EXPECT_EQ(nearest("TieBrake", {"compiles", "tie-break", "interface"}), "tie-break");
  EXPECT_EQ(nearest("fewest", {"any", "fewest-revealed"}), "fewest-revealed");
  EXPECT_EQ(nearest("x", {}), "");
}

}  // namespace hangjury
