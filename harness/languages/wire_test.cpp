#include "harness/languages/wire.h"

#include <gmock/gmock.h>

namespace hangjury {

TEST(Wire, EscapesOnlySpacesControlCharactersAndPercentSigns) {
  std::string line = "text";
  appendField(line, "- \xc3\xa9\n100%");
  EXPECT_EQ(line, "text -%20\xc3\xa9%0A100%25");
}

TEST(Wire, AppendsManyFieldsAsItWouldEach) {
  std::string line = "items";
  appendFields(line, {"ab", "", "c"});
  appendFields(line, {"d", "e f"});
  EXPECT_EQ(line, "items ab  c d e%20f");
}

TEST(Wire, KeepsEmptyFields) {
  EXPECT_THAT(splitFields("a  b "), testing::ElementsAre("a", "", "b", ""));
  EXPECT_THAT(splitFields(""), testing::ElementsAre(""));
}

TEST(Wire, LeavesAPercentSignThatStartsNoEscape) {
  EXPECT_THAT(splitFields("% %2 %zz %-1 %0a%41"),
              testing::ElementsAre("%", "%2", "%zz", "%-1", "\nA"));
}

}  // namespace hangjury
