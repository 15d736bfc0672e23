#include "harness/reports/layout.h"

#include <gmock/gmock.h>

namespace hangjury {

TEST(Layout, WrapsAtSpacesCountingCharacters) {
  EXPECT_EQ(wrapped("ééé ééé ééé\n\nx", 7), "ééé ééé\nééé\n\nx\n");
  EXPECT_EQ(wrapped("unbreakable word", 4), "unbreakable\nword\n");
}

TEST(Layout, KeepsTheSpacingOfQuotedText) {
  EXPECT_EQ(wrapped("it returned \"- a - \" here", 18), "it returned\n\"- a - \" here\n");
  EXPECT_EQ(wrapped("a  b", 2), "a  b\n");
}

TEST(Layout, GroupsThousands) {
  EXPECT_EQ(withThousands(999), "999");
  EXPECT_EQ(withThousands(1234567), "1,234,567");
}

}  // namespace hangjury
