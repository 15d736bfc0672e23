#include "reference/support/printable.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool isControl(char32_t point) { return point < 0x20 || (point >= 0x7F && point < 0xA0); }

bool isInvisibleMark(char32_t point) {
  return (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069) ||
         point == 0xFFFE || point == 0xFFFF;
}

enum class Kept { Layout, OddSpacing, Neither };

std::string spellOut(std::string_view bytes, Kept kept) {
  const bool keepLayout = kept == Kept::Layout;
  if (std::ranges::all_of(bytes, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
    return std::string(bytes);
  }
  std::string text;
  for (const char32_t point : codePoints(bytes)) {
    if (point == '\n') {
      text += keepLayout ? "\n" : "\\n";
    } else if (point == '\t') {
      text += keepLayout ? "\t" : "\\t";
    } else if (isControl(point)) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned>(point));
    } else if (isInvisibleMark(point) || (kept == Kept::Neither && isOddSpacing(point))) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(point));
    } else {
      text += toUtf8({&point, 1});
    }
  }
  return text;
}

}  // namespace

std::string printable(std::string_view bytes) { return spellOut(bytes, Kept::Layout); }

std::string printableLine(std::string_view bytes) { return spellOut(bytes, Kept::OddSpacing); }

std::string printableValue(std::string_view bytes) { return spellOut(bytes, Kept::Neither); }

std::string quotedOutput(std::string_view bytes) {
  return shortened(printable(trimmed(bytes)), 3000);
}

std::string shortened(std::string_view utf8, size_t limit) {
  if (utf8.size() <= limit) return std::string(utf8);
  size_t end = limit < 3 ? 0 : limit - 3;
  while (end > 0 && !startsCharacter(utf8[end])) --end;
  return std::string(utf8.substr(0, end)) + "...";
}

}  // namespace hangjury
