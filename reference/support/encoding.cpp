#include "reference/support/encoding.h"

#include <utf8cpp/utf8.h>

#include <array>
#include <iterator>
#include <optional>

#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr std::string_view kByteOrderMark = "\uFEFF";

/// What follows the byte-order mark; nothing if it is not valid UTF-16.
std::optional<std::string> fromUtf16(std::string_view bytes) {
  const size_t high = bytes.starts_with('\xFE') ? 0 : 1;
  std::u16string units;
  for (size_t i = 2; i + 1 < bytes.size(); i += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[i + high]) << 8 |
                                   static_cast<unsigned char>(bytes[i + 1 - high]));
  }
  // The start of a file may end with half a surrogate pair.
  if (!units.empty() && units.back() >= 0xD800 && units.back() < 0xDC00) units.pop_back();
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    return std::nullopt;
  }
}

// A statically linked program cannot load iconv's converters, hence the table.
std::string fromWindows1252(std::string_view bytes) {
  constexpr std::u32string_view kFrom0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
  std::u32string points;
  for (const unsigned char byte : bytes) {
    points += byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
  }
  return toUtf8(points);
}

DecodedText transcode(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    if (auto text = fromUtf16(bytes)) return {std::move(*text), Encoding::Utf16};
  }
  if (bytes.starts_with(kByteOrderMark)) {
    return {utf8::replace_invalid(bytes), Encoding::Utf8WithBom};
  }
  if (isValidUtf8(bytes)) return {std::string(bytes), Encoding::Utf8};
  return {fromWindows1252(bytes), Encoding::Windows1252};
}

}  // namespace

DecodedText decodeText(std::string_view bytes) {
  DecodedText decoded = transcode(bytes);
  std::string& text = decoded.text;
  size_t kept = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    // Files that were joined, or saved twice, have further marks at the starts of lines.
    if ((kept == 0 || text[kept - 1] == '\n') &&
        std::string_view(text).substr(i).starts_with(kByteOrderMark)) {
      i += kByteOrderMark.size() - 1;
      continue;
    }
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
  // DOS editors end a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.pop_back();
  return decoded;
}

std::string requireText(std::string_view bytes, std::string_view name) {
  std::string text = decodeText(bytes).text;
  if (text.find('\0') == std::string::npos) return text;
  throw InputError(std::string(name).append(" is ").append(kNotText));
}

std::string_view encodingName(Encoding encoding) {
  constexpr std::array kNames{"UTF-8", "UTF-8 with a byte-order mark", "UTF-16", "Windows-1252"};
  return kNames.at(static_cast<size_t>(encoding));
}

std::string withoutInvisibleCharacters(std::string utf8) {
  for (const std::string_view unseen : kInvisibleCharacters) utf8 = replaceAll(utf8, unseen, "");
  return utf8;
}

bool isValidUtf8(std::string_view bytes) { return utf8::is_valid(bytes); }

std::u32string codePoints(std::string_view utf8) {
  return utf8::utf8to32(utf8::replace_invalid(utf8));
}

std::string toUtf8(std::u32string_view points) {
  std::string text;
  utf8::unchecked::utf32to8(points.begin(), points.end(), std::back_inserter(text));
  return text;
}

}  // namespace hangjury
