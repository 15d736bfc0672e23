#include "reference/support/printable.h"

#include <gtest/gtest.h>

namespace hangjury {

TEST(Printable, SpellsOutEscapesAndReplacesInvalidBytes) {
  EXPECT_EQ(printable("\x1b[2J\xFF\r\n\xC2\x9B"), "\\x1b[2J�\\x0d\n\\x9b");
  EXPECT_EQ(printableLine("a\nb\tž"), "a\\nb\\tž");
}

TEST(Printable, ShowsOddSpacingInAValueAndLeavesItInProse) {
  EXPECT_EQ(printableValue("- -\u00A0é\u2060"), "- -\\u00a0é\\u2060");
  EXPECT_EQ(printableLine("a\u00A0b\u200D"), "a\u00A0b\u200D");
}

TEST(Shortened, CutsBetweenCharacters) {
  EXPECT_EQ(shortened("žžžž", 6), "ž...");
  EXPECT_EQ(shortened("abc", 3), "abc");
}

}  // namespace hangjury
