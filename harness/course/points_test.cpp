#include "harness/course/points.h"

#include <gmock/gmock.h>

namespace hangjury {

TEST(Points, SharesAddUpToTheTotalExactly) {
  EXPECT_THAT(shareOut(500, {0, 0, 0}), testing::ElementsAre(167, 167, 166));
  EXPECT_THAT(shareOut(100, {100, 0, 200}), testing::ElementsAre(33, 0, 67));
  EXPECT_THAT(shareOut(100, {}), testing::IsEmpty());
}

TEST(Points, PrintWithoutNeedlessDigits) {
  EXPECT_EQ(pointsText(100), "100");
  EXPECT_EQ(pointsText(0.1 + 0.2), "0.3");
  EXPECT_EQ(pointsText(89.66), "89.66");
}

}  // namespace hangjury
