#include "reference/support/encoding.h"

#include <utf8cpp/utf8.h>
#include <utf8proc.h>

#include <array>
#include <iterator>
#include <optional>

#include "reference/support/input_error.h"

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

/// With its length. A byte that starts no valid character stands for itself, as U+FFFD.
std::pair<char32_t, size_t> firstCharacter(std::string_view utf8) {
  utf8proc_int32_t point = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &point);
  if (length < 1) return {U'\uFFFD', 1};
  return {point, length};
}

utf8proc_category_t categoryOf(char32_t point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(point));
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

bool isOddSpacing(char32_t point) {
  const utf8proc_category_t category = categoryOf(point);
  return point != ' ' && (category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_ZS ||
                          category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP);
}

size_t oddSpacingLength(std::string_view utf8) {
  if (utf8.empty() || (utf8[0] & 0x80) == 0) return 0;
  const auto [point, length] = firstCharacter(utf8);
  return isOddSpacing(point) ? length : 0;
}

std::string withPlainSpacing(std::string_view utf8) {
  std::string plain;
  plain.reserve(utf8.size());
  while (!utf8.empty()) {
    const auto [point, length] = firstCharacter(utf8);
    if (point < 0x80 || !isOddSpacing(point)) {
      plain += utf8.substr(0, length);
    } else if (categoryOf(point) != UTF8PROC_CATEGORY_CF) {
      plain += ' ';
    }
    utf8.remove_prefix(length);
  }
  return plain;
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
