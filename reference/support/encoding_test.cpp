#include "reference/support/encoding.h"

#include <gtest/gtest.h>

namespace hangjury {
using namespace std::string_literals;

TEST(DecodeText, TurnsEveryLineEndIntoALineFeed) {
  EXPECT_EQ(decodeText("a\r\nb\rc\n").text, "a\nb\nc\n");
}

TEST(DecodeText, DropsTheByteOrderMark) { EXPECT_EQ(decodeText("\xEF\xBB\xBFž").text, "ž"); }

TEST(DecodeText, ReadsUtf16InBothOrdersWithAndWithoutAMark) {
  for (const std::string& bytes : {"\xFF\xFEh\0i\0"s, "\xFE\xFF\0h\0i"s, "h\0i\0"s, "\0h\0i"s}) {
    EXPECT_EQ(decodeText(bytes).text, "hi");
    EXPECT_EQ(decodeText(bytes).encoding, Encoding::Utf16);
  }
}

TEST(DecodeText, JoinsSurrogatePairsAndReplacesLoneOnes) {
  EXPECT_EQ(decodeText("\xFF\xFE\x3D\xD8\x00\xDE\x3D\xD8"s).text, "😀�");
}

TEST(DecodeText, FallsBackToWindows1252) {
  EXPECT_EQ(decodeText("\x93 caf\xE9 \x94\x80\x9F").text, "“ café ”€Ÿ");
}

}  // namespace hangjury
