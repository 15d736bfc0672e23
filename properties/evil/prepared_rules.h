#pragma once

#include <algorithm>
#include <vector>

#include "reference/evil/rules.h"

namespace hangjury::evil {

/// The `max` of every game in a course that has no limit on guesses.
constexpr int kNoLimit = 1000;

/// A course's rules, with the answers that the judge needs at every step worked out once.
struct PreparedRules : Rules {
  explicit PreparedRules(Rules rules = {}) : Rules(std::move(rules)) {
    // The pattern comes first, so that code which does its work there fails `call-order` alone.
    for (const Method method : {Method::Pattern, Method::Words, Method::GuessesLeft,
                                Method::Guesses, Method::WordCount, Method::AnyWord}) {
      if (has(method)) accessors.push_back(method);
    }
  }

  /// Whether a game is played at the level, if there are levels, that most seldom keeps the
  /// second-best family.
  bool isHardest(const Setup& setup) const { return setup.difficulty == hardest(); }

  int hardest() const {
    const auto rarity = [](const Difficulty& level) { return level.secondBestEvery - 1U; };
    const auto& levels = contract.difficulties;
    return static_cast<int>(std::ranges::max_element(levels, {}, rarity) - levels.begin());
  }

  /// The kind of collection that an ordinary game's dictionary comes in.
  Collection plainCollection() const {
    if (form == DictionaryForm::Set) {
      return contract.readOnlyDictionary ? Collection::ReadOnlySet : Collection::SortedSet;
    }
    return contract.readOnlyDictionary && !readsFile() ? Collection::ReadOnlyList
                                                       : Collection::List;
  }

  bool readsFile() const { return isFile(form); }

  /// Whether one object keeps its dictionary from game to game.
  bool keepsDictionary() const {
    return hasStart && member(Method::Construct)->parameter("dictionary") != nullptr;
  }

  /// Whether the player is shown letters or words, and so can tell when the game is won.
  bool showsEnd() const {
    return has(Method::Pattern) || showsWords || result == GuessResult::Positions;
  }

  bool isOpen(Situation situation) const { return responseTo(situation).kind == Response::Open; }
  bool refuses(Situation situation) const { return responseTo(situation).kind == Response::Refuse; }
  bool accepts(Situation situation) const { return responseTo(situation).kind == Response::Accept; }

  std::vector<Method> accessors;  ///< Those that take no argument.
  GuessResult result = guessResult();
  DictionaryForm form = dictionaryForm();
  bool hasStart = has(Method::Start);
  bool hasMax = takes("max");
  bool showsWords = has(Method::Words) || result == GuessResult::Remaining;
  bool wordsComeFromGuess = showsWords && !has(Method::Words);
  bool hasAlreadyGuessed = has(Method::AlreadyGuessed);
  bool hasWordsOfLength = has(Method::WordsOfLength);
};

}  // namespace hangjury::evil
