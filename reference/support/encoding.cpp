#include "reference/support/encoding.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <optional>

namespace hangjury {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

/// Calls `visit` with each code point, or with nothing for an invalid byte.
template <typename Visit>
void forEachPoint(std::string_view bytes, Visit visit) {
  while (!bytes.empty()) {
    utf8proc_int32_t point = static_cast<unsigned char>(bytes[0]);
    utf8proc_ssize_t size = 1;
    if (point >= 0x80) {
      size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                              static_cast<utf8proc_ssize_t>(bytes.size()), &point);
    }
    visit(size > 0 ? std::optional<char32_t>(point) : std::nullopt);
    bytes.remove_prefix(size > 0 ? size : 1);
  }
}

// A statically linked program cannot load iconv's converters, hence the two decoders below.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  std::u32string points;
  for (size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t unit = static_cast<unsigned char>(bytes[bigEndian ? i : i + 1]) << 8 |
                          static_cast<unsigned char>(bytes[bigEndian ? i + 1 : i]);
    if (unit >> 10 == 0x37 && !points.empty() && points.back() >> 10 == 0x36) {
      points.back() = 0x10000 + ((points.back() & 0x3FF) << 10) + (unit & 0x3FF);
    } else {
      points += unit;
    }
  }
  std::ranges::replace_if(
      points, [](char32_t point) { return point >> 11 == 0x1B; }, kReplacement);
  return toUtf8(points);
}

std::string fromWindows1252(std::string_view bytes) {
  constexpr std::u32string_view kFrom0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
  std::u32string points;
  for (const unsigned char byte : bytes) {
    points += byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
  }
  return toUtf8(points);
}

/// Without a byte-order mark, UTF-16 shows as a zero in every other byte of mostly Latin text.
bool hasZerosAt(std::string_view bytes, size_t parity) {
  std::array<size_t, 2> zeros{};
  for (size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  return zeros[parity] * 4 > bytes.size() && zeros[1 - parity] * 16 < bytes.size();
}

DecodedText transcode(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return {fromUtf16(bytes.substr(2), false), Encoding::Utf16};
  if (bytes.starts_with("\xFE\xFF")) return {fromUtf16(bytes.substr(2), true), Encoding::Utf16};
  if (hasZerosAt(bytes, 1)) return {fromUtf16(bytes, false), Encoding::Utf16};
  if (hasZerosAt(bytes, 0)) return {fromUtf16(bytes, true), Encoding::Utf16};
  const bool marked = bytes.starts_with("\xEF\xBB\xBF");
  if (marked) bytes.remove_prefix(3);
  if (isValidUtf8(bytes)) {
    return {std::string(bytes), marked ? Encoding::Utf8WithBom : Encoding::Utf8};
  }
  if (marked) return {toUtf8(codePoints(bytes)), Encoding::Utf8WithBom};
  return {fromWindows1252(bytes), Encoding::Windows1252};
}

}  // namespace

DecodedText decodeText(std::string_view bytes) {
  DecodedText decoded = transcode(bytes);
  std::string& text = decoded.text;
  size_t kept = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
  // DOS editors end a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.pop_back();
  return decoded;
}

std::string_view encodingName(Encoding encoding) {
  constexpr std::array kNames{"UTF-8", "UTF-8 with a byte-order mark", "UTF-16", "Windows-1252"};
  return kNames.at(static_cast<size_t>(encoding));
}

bool isValidUtf8(std::string_view bytes) {
  bool valid = true;
  forEachPoint(bytes, [&](std::optional<char32_t> point) { valid = valid && point; });
  return valid;
}

std::u32string codePoints(std::string_view utf8) {
  std::u32string points;
  forEachPoint(utf8,
               [&](std::optional<char32_t> point) { points += point.value_or(kReplacement); });
  return points;
}

std::string toUtf8(std::u32string_view points) {
  std::string text;
  for (const char32_t point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
  }
  return text;
}

}  // namespace hangjury
