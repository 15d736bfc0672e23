#include "properties/classic/exercises/category_menu.h"

#include <algorithm>

#include "properties/classic/exercises/words.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// "1) Animals  2) Food" or "[a] Animals". In "Round 1 of 3" and "Choose (1-3)", nothing names an
/// entry, since its mark must start the line or have a sign after it, and words must follow.
std::vector<MenuChoice> markedChoices(const std::vector<std::u32string>& lines, bool byNumber) {
  std::vector<MenuChoice> choices;
  for (const std::u32string& line : lines) {
    bool inEntry = false;
    for (const Word& word : wordsOn(line)) {
      const size_t next = line.find_first_not_of(U' ', word.end);
      const bool hasSign =
          next != line.npos && std::u32string_view(U").]:-=>").find(line[next]) != line.npos;
      const bool fits =
          byNumber ? isNumber(word.text) : word.text.size() == 1 && !isNumber(word.text);
      if (fits && (hasSign || word.start == 0)) {
        choices.push_back({toUtf8(line.substr(word.start, word.end - word.start))});
        inEntry = true;
      } else if (isNumber(word.text)) {
        inEntry = false;
      } else if (inEntry) {
        choices.back().words.push_back(word.text);
      }
    }
  }
  std::erase_if(choices, [](const MenuChoice& choice) { return choice.words.empty(); });
  return choices;
}

}  // namespace

std::vector<MenuChoice> choicesIn(const std::vector<std::u32string>& lines,
                                  const std::string& knownAnswer,
                                  const std::vector<std::string>& names) {
  std::vector<MenuChoice> choices;
  if (knownAnswer.size() == 1) choices = markedChoices(lines, isNumber(knownAnswer));
  if (!choices.empty()) return choices;
  for (const std::u32string& line : lines) {
    for (const Word& word : wordsOn(line)) {
      if (std::ranges::count(names, word.text) == 0) continue;
      choices.push_back({toUtf8(line.substr(word.start, word.end - word.start)), {word.text}});
    }
  }
  return choices;
}

}  // namespace hangjury::classic
