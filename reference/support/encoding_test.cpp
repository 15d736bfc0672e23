#include "reference/support/encoding.h"

#include <gtest/gtest.h>

#include "reference/support/input_error.h"

namespace hangjury {
using namespace std::string_literals;

TEST(DecodeText, TurnsEveryLineEndIntoALineFeed) {
  EXPECT_EQ(decodeText("a\r\nb\rc\n").text, "a\nb\nc\n");
}

TEST(DecodeText, DropsByteOrderMarksFromTheStartsOfLinesOnly) {
  EXPECT_EQ(decodeText("\uFEFF\uFEFFž\r\n\uFEFFc = '\uFEFF'").text, "ž\nc = '\uFEFF'");
}

TEST(DecodeText, ReadsUtf16InTheOrderOfItsMark) {
  for (const std::string& bytes : {"\xFF\xFEh\0i\0"s, "\xFE\xFF\0h\0i"s}) {
    EXPECT_EQ(decodeText(bytes).text, "hi");
    EXPECT_EQ(decodeText(bytes).encoding, Encoding::Utf16);
  }
}

TEST(DecodeText, JoinsSurrogatePairsAndDropsOneThatIsCutShort) {
  EXPECT_EQ(decodeText("\xFF\xFE\x3D\xD8\x00\xDE\x3D\xD8"s).text, "😀");
}

TEST(RequireText, RefusesUtf16WithoutAMarkBrokenUtf16AndUtf32) {
  for (const std::string& bytes :
       {"h\0i\0"s, "\0h\0i"s, "\xFF\xFE\x3D\xD8h\0"s, "\xFF\xFE\0\0h\0\0\0"s}) {
    EXPECT_THROW(requireText(bytes, "a.txt"), InputError);
  }
}

TEST(CodePoints, ReplacesWhatIsInvalidAndKeepsTheRest) {
  EXPECT_EQ(codePoints("\xE9l\xFF\xC3"), U"\uFFFDl\uFFFD\uFFFD");
}

TEST(DecodeText, FallsBackToWindows1252) {
  EXPECT_EQ(decodeText("\x93 caf\xE9 \x94\x80\x9F").text, "“ café ”€Ÿ");
}

}  // namespace hangjury
