#include "reference/classic/letters.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>

#include "reference/support/encoding.h"

namespace hangjury::classic {
namespace {

/// The character's base and then its accents.
std::u32string decomposed(char32_t character) {
  std::array<utf8proc_int32_t, 8> parts{};  // Unicode needs at most four.
  const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(),
                                             parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  return {parts.begin(), parts.begin() + count};
}

bool isAccent(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_MN;
}

}  // namespace

std::u32string composed(std::string_view utf8) {
  std::u32string text = codePoints(utf8);
  constexpr char32_t kFirstAccent = 0x300;
  if (std::ranges::all_of(text, [](char32_t c) { return c < kFirstAccent; })) return text;

  // utf8proc takes a zero for the end of the text.
  std::ranges::replace(text, U'\0', U'\uFFFD');
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> normal(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(toUtf8(text).c_str())), &std::free);
  return normal ? codePoints(reinterpret_cast<const char*>(normal.get())) : text;
}

bool isLetter(char32_t character) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

char32_t uppercased(char32_t character) {
  return utf8proc_toupper(static_cast<utf8proc_int32_t>(character));
}

std::u32string uppercased(std::u32string text) {
  for (char32_t& character : text) character = uppercased(character);
  return text;
}

char32_t withoutAccent(char32_t character) {
  const std::u32string parts = decomposed(character);
  return std::all_of(parts.begin() + 1, parts.end(), isAccent) ? parts.front() : character;
}

}  // namespace hangjury::classic
