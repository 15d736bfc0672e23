#include "properties/evil/smaller_cases.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>

#include <algorithm>

#include "properties/evil/families.h"
#include "properties/evil/games/plan.h"

namespace hangjury::evil {
namespace {

using Games = std::vector<Game>;

/// Above this many words, only removing words is worth its cost.
constexpr size_t kFewWords = 12;

Game withWords(Game game, Words words) {
  game.setup.dictionary = dictionaryOf(std::move(words));
  return game;
}

void addFewerGuesses(const Game& game, Games& games) {
  for (size_t less = game.guesses.size(); less >= 1; less /= 2) {
    games.push_back({game.setup, game.guesses.substr(0, game.guesses.size() - less)});
  }
  for (size_t i = 0; i + 1 < game.guesses.size(); ++i) {
    games.push_back({game.setup, std::string(game.guesses).erase(i, 1)});
    // A game that must run out of guesses needs its maximum to shrink along.
    if (game.setup.max > 1) --games.emplace_back(Game(games.back())).setup.max;
  }
}

void addSmallerSetups(const Game& game, Games& games) {
  if (game.setup.collection != Collection::List &&
      game.setup.collection != Collection::MissingFile) {
    games.emplace_back(game).setup.collection = Collection::List;
  }
  if (game.setup.constructor != 0) games.emplace_back(game).setup.constructor = 0;
  for (const int max : {1, 2}) {
    if (max < game.setup.max) games.emplace_back(game).setup.max = max;
  }
  for (int less = game.setup.max / 2; less >= 1 && game.setup.max > 3; less /= 2) {
    games.emplace_back(game).setup.max -= less;
  }
}

void addShorterWords(const Game& game, Games& games) {
  const int length = game.setup.length;
  for (int width = length / 2; width >= 1 && length < 1000; width /= 2) {
    for (int at = 0; at + width <= length; at += width) {
      Words words = *game.setup.dictionary;
      for (std::string& word : words) {
        if (std::ssize(word) > std::max(at, width)) word.erase(at, width);
      }
      games.emplace_back(withWords(game, words)).setup.length -= width;
    }
  }
}

/// Without the `count` words from `first` on.
Game withoutWords(const Game& game, size_t first, size_t count) {
  Words words = *game.setup.dictionary;
  const auto start = words.begin() + static_cast<long>(first);
  words.erase(start, start + static_cast<long>(std::min(count, words.size() - first)));
  return withWords(game, std::move(words));
}

/// Takes as many words from each family of the last guess, which keeps a tie a tie.
Game withSmallerFamilies(const Game& game, size_t less) {
  Words words;
  for (const Family& family : familiesOf(startingWords(game.setup), game.guesses)) {
    const size_t kept = family.words.size() - std::min(less, family.words.size());
    words.insert(words.end(), family.words.begin(), family.words.begin() + static_cast<long>(kept));
  }
  return withWords(game, std::move(words));
}

/// For many words, where trying every run of them would use up the budget: halves, quarters, ...
rc::Seq<Game> farFewerWords(const Game& game) {
  const size_t size = game.setup.dictionary->size();
  rc::Seq<Game> games;
  for (size_t count = size / 2; count >= 1; count /= 2) {
    if (!game.guesses.empty()) {
      games = rc::seq::concat(std::move(games), rc::seq::just(withSmallerFamilies(game, count)));
    }
    games = rc::seq::concat(
        std::move(games),
        rc::seq::map(rc::seq::range<size_t>(0, (size + count - 1) / count),
                     [=](size_t part) { return withoutWords(game, part * count, count); }));
  }
  return games;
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
  if (game.setup.dictionary->size() > kFewWords) {
    addSmallerSetups(game, first);
    return rc::seq::concat(farFewerWords(game), rc::seq::fromContainer(std::move(first)));
  }
  Games last;
  addShorterWords(game, last);
  addWithoutPairs(game, last);
  addSmallerSetups(game, last);
  addEarlierLetters(game, last);
  auto fewerWords = rc::seq::map(rc::shrink::removeChunks(*game.setup.dictionary),
                                 [game](Words words) { return withWords(game, std::move(words)); });
  return rc::seq::concat(rc::seq::fromContainer(std::move(first)), std::move(fewerWords),
                         rc::seq::fromContainer(std::move(last)));
}

size_t dictionaryLetters(const Game& game) {
  size_t letters = 0;
  for (const std::string& word : *game.setup.dictionary) letters += word.size();
  return letters;
}

rc::Seq<TestCase> simplerCases(const TestCase& testCase) {
  auto cases = rc::seq::map(simplerGames(testCase.game), [testCase](Game game) {
    return TestCase{std::move(game), testCase.purpose, testCase.variant, testCase.other};
  });
  if (!testCase.other) return cases;
  // A bug that confuses two games may need them to stay alike.
  auto both = rc::seq::zipWith(
      [testCase](Game game, Game other) {
        other.setup.collection = testCase.other->setup.collection;
        return TestCase{std::move(game), testCase.purpose, testCase.variant, std::move(other)};
      },
      simplerGames(testCase.game), simplerGames(*testCase.other));
  return rc::seq::concat(
      std::move(cases), std::move(both),
      rc::seq::map(simplerGames(*testCase.other), [testCase](Game other) {
        return TestCase{testCase.game, testCase.purpose, testCase.variant, std::move(other)};
      }));
}

}  // namespace

std::function<std::optional<TestCase>()> smallerCases(const TestCase& original, size_t skipped,
                                                      const PreparedRules& rules) {
  return [cases = rc::seq::drop(skipped, simplerCases(original)), original, &rules]() mutable {
    rc::Maybe<TestCase> next = cases.next();
    return next ? std::optional(fittedTo(rules, std::move(*next)).value_or(original))
                : std::nullopt;
  };
}

size_t costOfTrying(const TestCase& smaller, const TestCase& original) {
  // Fitting a case to a course can lengthen its words, and again at every step.
  if (dictionaryLetters(smaller.game) > dictionaryLetters(original.game) ||
      (smaller.other && dictionaryLetters(*smaller.other) > dictionaryLetters(*original.other))) {
    return 0;
  }
  if (oddnessOf(smaller) > oddnessOf(original) || isSameCase(smaller, original)) return 0;
  return 1 + smaller.game.setup.dictionary->size() / 25;
}

}  // namespace hangjury::evil
