#pragma once

#include <string>
#include <vector>

namespace hangjury::classic {

/// One entry of a menu of categories.
struct MenuChoice {
  std::string answer;
  std::vector<std::string> words;  ///< What the menu calls it; see `Word`.
};

/// The entries among a menu's lines that are answered in the same way as `knownAnswer`: by a
/// number, by a letter or by a name. A name counts only if it is among `names`.
std::vector<MenuChoice> choicesIn(const std::vector<std::u32string>& lines,
                                  const std::string& knownAnswer,
                                  const std::vector<std::string>& names);

}  // namespace hangjury::classic
