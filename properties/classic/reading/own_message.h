#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/classic/reading/alignment.h"

namespace hangjury::classic {

// These stand in a pattern for text that varies. No screen line holds a control character.
constexpr char32_t kFirstValue = 1;
constexpr char32_t kSecondValue = 2;
constexpr char32_t kAnyNumber = 3;  ///< A counter of the program's own, such as the tries left.
constexpr char32_t kAnyText = 4;    ///< An echo of what was typed.

/// One of the game's messages, in the words of one program.
struct OwnMessage {
  Message message;
  std::u32string pattern;
  /// The value of a line that shows none. For a status line, a start of its phrase.
  std::u32string usualValue;

  /// Spaces at the end of the line matter only to a value that ends it.
  std::optional<Alignment> fit(std::u32string_view line) const;

  bool operator==(const OwnMessage&) const = default;
};

/// The pattern that fits this line whatever its numbers are.
std::u32string patternOf(std::u32string_view line);

/// Where a letter stands by itself, and not in a word. It may be in lower case if it never is in
/// upper case.
std::vector<size_t> placesOfLetter(std::u32string_view text, char32_t letter);

}  // namespace hangjury::classic
