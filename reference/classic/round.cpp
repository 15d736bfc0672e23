#include "reference/classic/round.h"

#include <algorithm>

#include "reference/classic/letters.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {

Round::Round(std::string_view phrase, bool ignoreAccents)
    : secret_(uppercased(composed(phrase))), ignoreAccents_(ignoreAccents) {}

Reply Round::guess(std::string_view line) {
  const char32_t letter = letterIn(line);
  if (letter == 0) return Reply::Invalid;
  const char32_t key = keyOf(letter);
  if (!guessedKeys_.insert(key).second) return Reply::Repeated;
  if (std::ranges::any_of(secret_, [&](char32_t c) { return keyOf(c) == key; })) return Reply::Hit;
  misses_ += letter;
  return Reply::Miss;
}

bool Round::won() const {
  return std::ranges::none_of(secret_, [&](char32_t c) { return isHidden(c); });
}

std::string Round::secret() const { return toUtf8(secret_); }

std::string Round::puzzle() const {
  std::u32string shown = secret_;
  std::ranges::replace_if(
      shown, [&](char32_t c) { return isHidden(c); }, U'_');
  return spaced(shown);
}

char32_t Round::keyOf(char32_t letter) const {
  return ignoreAccents_ ? withoutAccent(letter) : letter;
}

bool Round::isHidden(char32_t character) const {
  return isLetter(character) && !guessedKeys_.contains(keyOf(character));
}

char32_t letterIn(std::string_view line) {
  const std::u32string typed = composed(trimmed(line));
  return typed.size() == 1 && isLetter(typed[0]) ? uppercased(typed[0]) : 0;
}

std::string spaced(std::u32string_view characters) {
  std::u32string text;
  for (const char32_t character : characters) {
    if (!text.empty()) text += U' ';
    text += character;
  }
  return toUtf8(text);
}

}  // namespace hangjury::classic
