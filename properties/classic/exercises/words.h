#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury::classic {

/// A run of letters, a run of digits, or a picture such as an emoji.
struct Word {
  std::string text;  ///< In capitals and without accents.
  size_t start = 0;  ///< Its place in the line.
  size_t end = 0;
};

std::vector<Word> wordsOn(std::u32string_view line);

}  // namespace hangjury::classic
