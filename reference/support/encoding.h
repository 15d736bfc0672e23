#pragma once

#include <string>
#include <string_view>

namespace hangjury {

enum class Encoding { Utf8, Utf8WithBom, Utf16, Windows1252 };

struct DecodedText {
  std::string text;  ///< Valid UTF-8 with LF line ends and no byte-order mark.
  Encoding encoding = Encoding::Utf8;
};

/// Reads a text file as its byte-order mark says. Without one it is UTF-8 or, if that is invalid,
/// Windows-1252. Nothing else is guessed. Lines keep their numbers.
DecodedText decodeText(std::string_view bytes);

/// Completes "NAME is ...", for a file that `decodeText` makes no sense of.
constexpr std::string_view kNotText = "not readable as text; if it is text, save it as UTF-8";

/// The text of the file called `name`. Throws InputError if it holds a zero, as no text does.
std::string requireText(std::string_view bytes, std::string_view name);

/// "UTF-16", "Windows-1252" and so on.
std::string_view encodingName(Encoding encoding);

/// Whether it is a space other than ASCII's, or a mark that takes no room. Text that is copied from
/// a web page or a word processor has such characters where nobody can see them.
bool isOddSpacing(char32_t point);

/// The length of the first character if that is odd spacing, and otherwise 0.
size_t oddSpacingLength(std::string_view utf8);

/// With each odd space made plain, and the marks removed.
std::string withPlainSpacing(std::string_view utf8);

/// Whether a byte of UTF-8 is the first of its character.
constexpr bool startsCharacter(char byte) { return (byte & 0xC0) != 0x80; }

bool isValidUtf8(std::string_view bytes);

/// The code points of `utf8`; each invalid sequence becomes U+FFFD.
std::u32string codePoints(std::string_view utf8);

std::string toUtf8(std::u32string_view points);

}  // namespace hangjury
