#include "properties/classic/exercises/words.h"

#include "reference/classic/letters.h"
#include "reference/support/encoding.h"

namespace hangjury::classic {
namespace {

enum class CharacterKind { Other, Letter, Digit, Picture };

CharacterKind kindOf(char32_t character) {
  constexpr char32_t kFirstPicture = U'\u25A0';  // The lines that draw boxes lie just below it.
  if (isLetter(character)) return CharacterKind::Letter;
  if (character >= U'0' && character <= U'9') return CharacterKind::Digit;
  const bool punctuation = (character >= U'\u3000' && character < U'\u3040') ||
                           (character >= U'\uFE00' && character <= U'\uFFFF');
  return character >= kFirstPicture && !punctuation ? CharacterKind::Picture : CharacterKind::Other;
}

}  // namespace

std::vector<Word> wordsOn(std::u32string_view line) {
  std::vector<Word> words;
  CharacterKind before = CharacterKind::Other;
  for (size_t place = 0; place < line.size(); ++place) {
    const CharacterKind kind = kindOf(line[place]);
    if (kind != CharacterKind::Other) {
      if (kind != before || kind == CharacterKind::Picture) words.push_back({.start = place});
      words.back().text += toUtf8(std::u32string(1, uppercased(withoutAccent(line[place]))));
      words.back().end = place + 1;
    }
    before = kind;
  }
  return words;
}

}  // namespace hangjury::classic
