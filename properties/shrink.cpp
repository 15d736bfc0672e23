#include "properties/shrink.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>
#include <rapidcheck/shrinkable/Create.h>
#include <rapidcheck/shrinkable/Operations.h>

#include <algorithm>

namespace hangjury {
namespace {

using Games = std::vector<Game>;

/// Above this many words, only removing words is worth its cost.
constexpr size_t kFewWords = 12;

Game withWords(Game game, Words words) {
  game.setup.dictionary = dictionaryOf(std::move(words));
  return game;
}

void addFewerGuesses(const Game& game, Games& games) {
  for (size_t kept = 0; kept < game.guesses.size(); ++kept) {
    games.push_back({game.setup, game.guesses.substr(0, kept)});
  }
  for (size_t i = 0; i + 1 < game.guesses.size(); ++i) {
    games.push_back({game.setup, std::string(game.guesses).erase(i, 1)});
    // A game that must run out of guesses needs its maximum to shrink along.
    if (game.setup.max > 1) --games.emplace_back(Game(games.back())).setup.max;
  }
}

void addSmallerSetups(const Game& game, Games& games) {
  if (game.setup.collection != Collection::List) {
    games.emplace_back(game).setup.collection = Collection::List;
  }
  for (const int max : {1, 2, game.setup.max / 2, game.setup.max - 1}) {
    if (max >= 1 && max < game.setup.max) games.emplace_back(game).setup.max = max;
  }
}

void addShorterWords(const Game& game, Games& games) {
  const int length = game.setup.length;
  for (int width = length / 2; width >= 1; width /= 2) {
    for (int at = 0; at + width <= length && length <= 100; at += width) {
      Words words = *game.setup.dictionary;
      for (std::string& word : words) {
        if (std::ssize(word) > std::max(at, width)) word.erase(at, width);
      }
      games.emplace_back(withWords(game, words)).setup.length -= width;
    }
  }
}

/// A tie survives only if each of its families loses a word.
void addWithoutPairs(const Game& game, Games& games) {
  const Words& words = *game.setup.dictionary;
  for (size_t second = 2; second < words.size(); ++second) {
    for (size_t first = 0; first + 1 < second; ++first) {
      Words fewer = words;
      fewer.erase(fewer.begin() + static_cast<long>(second));
      fewer.erase(fewer.begin() + static_cast<long>(first));
      games.push_back(withWords(game, fewer));
    }
  }
}

void addEarlierLetters(const Game& game, Games& games) {
  const Words& words = *game.setup.dictionary;
  std::string text = game.guesses;
  for (const std::string& word : words) text += word;
  const auto isUsed = [&](char letter) { return text.find(letter) != std::string::npos; };
  for (char from = 'b'; from <= 'z'; ++from) {
    for (char to = 'a'; to < from && isUsed(from); ++to) {
      Words renamed = words;
      for (std::string& word : renamed) std::ranges::replace(word, from, to);
      std::ranges::replace(games.emplace_back(withWords(game, renamed)).guesses, from, to);
    }
  }
  for (size_t i = 0; i < words.size(); ++i) {
    for (size_t at = 0; at < words[i].size(); ++at) {
      for (char to = 'a'; to < std::min(words[i][at], 'c'); ++to) {
        Words changed = words;
        changed[i][at] = to;
        games.push_back(withWords(game, changed));
      }
    }
  }
  if (!std::ranges::is_sorted(words)) {
    Words sorted = words;
    std::ranges::sort(sorted);
    games.push_back(withWords(game, sorted));
  }
}

/// Each is strictly simpler than `game`, so shrinking ends.
rc::Seq<Game> simplerGames(const Game& game) {
  Games first;
  addFewerGuesses(game, first);
  addSmallerSetups(game, first);
  Games last;
  if (game.setup.dictionary->size() <= kFewWords) {
    addShorterWords(game, last);
    addWithoutPairs(game, last);
    addEarlierLetters(game, last);
  }
  auto fewerWords = rc::seq::map(rc::shrink::removeChunks(*game.setup.dictionary),
                                 [game](Words words) { return withWords(game, std::move(words)); });
  return rc::seq::concat(rc::seq::fromContainer(std::move(first)), std::move(fewerWords),
                         rc::seq::fromContainer(std::move(last)));
}

rc::Seq<Trial> simplerTrials(const Trial& trial) {
  auto trials = rc::seq::map(simplerGames(trial.game), [trial](Game game) {
    return Trial{std::move(game), trial.purpose, trial.variant, trial.other};
  });
  if (!trial.other) return trials;
  return rc::seq::concat(std::move(trials),
                         rc::seq::map(simplerGames(*trial.other), [trial](Game other) {
                           return Trial{trial.game, trial.purpose, trial.variant, std::move(other)};
                         }));
}

}  // namespace

Trial shrink(const Trial& failing, size_t budget, const std::function<bool(const Trial&)>& fails) {
  size_t spent = 0;
  const auto withinBudget = [&](const Trial& trial) {
    const auto noOdder = [most = oddnessOf(trial)](const Trial& simpler) {
      return oddnessOf(simpler) <= most;
    };
    return rc::seq::takeWhile(rc::seq::filter(simplerTrials(trial), noOdder),
                              [&](const Trial& simpler) {
                                spent += 1 + simpler.game.setup.dictionary->size() / 10;
                                return spent <= budget;
                              });
  };
  return rc::shrinkable::findLocalMin(rc::shrinkable::shrinkRecur(failing, withinBudget), fails)
      .first;
}

}  // namespace hangjury
