#pragma once

#include <map>
#include <string>
#include <vector>

#include "properties/classic/exercises/category_menu.h"
#include "properties/classic/exercises/told_categories.h"

namespace hangjury::classic {

/// Games in which each dictionary file holds a secret of its own, so that a round shows its file.
class CategoryGames {
 public:
  /// `files` are those that the program may read, beside the usual dictionary.
  CategoryGames(const AdaptiveGames& adaptive, const std::vector<std::string>& files);

  /// Gives the program each of these paths in turn, and each answer to its menu. An empty path is
  /// that of the usual dictionary.
  void play(const std::vector<std::string>& paths);

  /// What stands between one round's verdict and the next round's heading may be about either.
  enum class Gap { OpensNextRound, ClosesLastRound };

  std::vector<DrawnRound> rounds(Gap gap) const;

  const std::vector<ObservedGame>& games() const { return games_; }
  const std::vector<MenuChoice>& choices() const { return choices_; }

  /// The entry of the menu that was chosen in a game; null if there is none.
  const MenuChoice* choiceIn(size_t game) const;

 private:
  void playOne(const std::string& path, const std::string& answer);
  std::vector<std::u32string> withoutMenu(std::vector<std::u32string> lines) const;

  const AdaptiveGames& adaptive_;
  std::map<std::string, std::string> secrets_;  ///< By file.
  std::vector<std::u32string> menuLines_;       ///< Up to its question.
  std::vector<MenuChoice> choices_;
  std::vector<ObservedGame> games_;
};

}  // namespace hangjury::classic
