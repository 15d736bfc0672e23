#include "reference/support/numbers.h"

#include <gmock/gmock.h>

namespace hangjury {

TEST(ParseNumber, ReadsAWholeText) {
  EXPECT_EQ(parseNumber<int>("-42"), -42);
  EXPECT_EQ(parseNumber<double>("7.5"), 7.5);
}

TEST(ParseNumber, RefusesAnythingMoreOrLess) {
  for (const char* text : {"", " 1", "1 ", "1x", "1.5", "+1", "2147483648"}) {
    EXPECT_EQ(parseNumber<int>(text), std::nullopt) << text;
  }
  EXPECT_EQ(parseNumber<unsigned>("-1"), std::nullopt);
}

}  // namespace hangjury
