#include "properties/classic/reading/own_message.h"

#include <algorithm>

#include "reference/classic/letters.h"

namespace hangjury::classic {
namespace {

constexpr std::u32string_view kDigits = U"0123456789";

/// Chinese, for one, sets a Latin letter between its own with no space.
bool isLatin(char32_t character) { return character < U'\u0250' && isLetter(character); }

size_t longestRun(std::u32string_view text, auto belongs) {
  size_t longest = 0;
  size_t run = 0;
  for (const char32_t character : text) {
    run = belongs(character) ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

/// Keeps a short label, or none at all, from claiming every line that starts like it.
bool canBeValue(const OwnMessage& own, std::u32string_view value) {
  const auto isSmall = [](char32_t character) { return uppercased(character) != character; };
  const bool labelled = std::ranges::any_of(own.pattern, isLetter);
  switch (own.message) {
    case Message::Round:
      return !value.empty() && value.find_first_not_of(kDigits) == value.npos;
    case Message::Hit:
    case Message::Miss:
      return value.size() == 1;
    case Message::Puzzle:
      return value.find(U'_') != value.npos || (!value.empty() && longestRun(value, isSmall) < 2);
    case Message::WrongGuesses:
      return labelled ? longestRun(value, isSmall) < 2
                      : longestRun(value, isLetter) == 1 && value.find(U'_') == value.npos;
    case Message::Status:
      return labelled || value.starts_with(own.usualValue) || own.usualValue.starts_with(value);
    default:
      return !value.empty();
  }
}

bool fitRest(const OwnMessage& own, std::u32string_view pattern, std::u32string_view line,
             Alignment& alignment) {
  for (; !pattern.empty() && (pattern[0] > kAnyText || pattern[0] == kAnyNumber);
       pattern.remove_prefix(1)) {
    const size_t size = pattern[0] == kAnyNumber
                            ? std::min(line.find_first_not_of(kDigits), line.size())
                            : static_cast<size_t>(line.starts_with(pattern[0]));
    if (size == 0) return false;
    line.remove_prefix(size);
  }
  if (pattern.empty()) return line.find_first_not_of(U" \t") == line.npos;

  const bool isOneLetter = own.message == Message::Hit || own.message == Message::Miss;
  for (size_t size = std::min(line.size(), isOneLetter ? 1 : line.size()) + 1; size-- > 0;) {
    const std::u32string_view value = line.substr(0, size);
    if (!fitRest(own, pattern.substr(1), line.substr(size), alignment)) continue;
    if (pattern[0] == kAnyText) return true;
    if (!canBeValue(own, value)) continue;
    alignment.values.at(pattern[0] - kFirstValue) = value;
    return true;
  }
  return false;
}

}  // namespace

std::optional<Alignment> OwnMessage::fit(std::u32string_view line) const {
  Alignment alignment{.exact = true, .values = {usualValue}};
  return fitRest(*this, pattern, line, alignment) ? std::optional(alignment) : std::nullopt;
}

std::u32string patternOf(std::u32string_view line) {
  std::u32string pattern;
  for (const char32_t character : line.substr(0, line.find_last_not_of(U" \t") + 1)) {
    if (kDigits.find(character) == kDigits.npos) {
      pattern += character;
    } else if (!pattern.ends_with(kAnyNumber)) {
      pattern += kAnyNumber;
    }
  }
  return pattern;
}

std::vector<size_t> placesOfLetter(std::u32string_view text, char32_t letter) {
  // An apostrophe or a garbled accent can stand inside a word.
  const auto continuesWord = [&](size_t next, size_t beyond) {
    const auto at = [&](size_t place) { return place < text.size() ? text[place] : U' '; };
    const bool joins = std::u32string_view(U"'\u2019?\uFFFD").find(at(next)) != text.npos;
    return isLatin(at(next)) || (joins && isLatin(at(beyond)));
  };
  std::vector<size_t> capitals;
  std::vector<size_t> others;
  for (size_t i = 0; i < text.size(); ++i) {
    if (uppercased(text[i]) != letter) continue;
    if (continuesWord(i + 1, i + 2) || continuesWord(i - 1, i - 2)) continue;
    (text[i] == letter ? capitals : others).push_back(i);
  }
  return capitals.empty() ? others : capitals;
}

}  // namespace hangjury::classic
