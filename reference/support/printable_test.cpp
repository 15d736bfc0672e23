#include "reference/support/printable.h"

#include <gtest/gtest.h>

namespace hangjury {

TEST(Printable, SpellsOutEscapesAndReplacesInvalidBytes) {
  EXPECT_EQ(printable("\x1b[2J\xFF\r\n\xC2\x9B"), "\\x1b[2J�\\x0d\n\\x9b");
  EXPECT_EQ(printableLine("a\nb\tž"), "a\\nb\\tž");
}

TEST(Shortened, CutsBetweenCharacters) {
  EXPECT_EQ(shortened("žžžž", 6), "ž...");
  EXPECT_EQ(shortened("abc", 3), "abc");
}

}  // namespace hangjury
