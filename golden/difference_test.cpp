#include "golden/difference.h"

#include <gmock/gmock.h>

namespace hangjury {

TEST(ShowDifference, GivesContextAndMakesSpacesVisible) {
  EXPECT_EQ(showDifference({"one", "", "a b", "x"}, {"one", "", "a b ", "y"}),
            "       1 | one\n       2 |\nexpected | a·b\n     got | a·b·");
  EXPECT_EQ(showDifference({"a"}, {"a"}), "");
}

TEST(ShowDifference, SaysWhenOneSideEnds) {
  EXPECT_THAT(showDifference({"a", "b"}, {"a"}), testing::EndsWith("got | (nothing more)"));
}

TEST(ShowDifference, BringsALateDifferenceIntoView) {
  const std::string start(500, 'x');
  EXPECT_THAT(showDifference({start + "a"}, {start + "\x1b"}), testing::EndsWith("xxx\\x1b"));
}

}  // namespace hangjury
