// One course's version of Evil Hangman: the class that it asks for, and how the game goes.
#pragma once

#include <array>
#include <compare>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "reference/api.h"
#include "reference/contract.h"
#include "reference/implementation.h"

namespace hangjury {

/// The name of each `Method` as a role in a rubric, and as a verb of the adapter protocol.
constexpr auto kMethodKeys = std::to_array<std::string_view>(
    {"pattern", "words", "guesses-left", "guesses", "word-count", "any-word", "already-guessed",
     "words-of-length", "also", "construct", "start", "record", "read-dictionary",
     "clear-dictionary"});

/// The name of each `Collection` in the adapter protocol.
constexpr auto kCollectionKeys = std::to_array<std::string_view>(
    {"list", "read-only-list", "hash-set", "sorted-set", "queue", "reversed-set", "reused-list",
     "priority-queue", "read-only-set", "missing-file"});

std::string keyOf(Method method);
std::string keyOf(Collection collection);
std::optional<Method> methodWithKey(std::string_view key);

/// What a guess returns.
enum class GuessResult {
  Count,      ///< A number.
  Remaining,  ///< Items: the words that remain.
  Positions,  ///< Items: where the letter stands, counted from 0.
  Families,   ///< Items: each family as "PATTERN=SIZE".
  Nothing,
};

/// How the dictionary is passed.
enum class DictionaryForm { AnyCollection, List, Set, File, Path };

constexpr bool isFile(DictionaryForm form) {
  return form == DictionaryForm::File || form == DictionaryForm::Path;
}

/// The API of the reference `HangmanManager`.
Api referenceApi();

/// A rule that a course has changed for one term. The course's solution says how it goes.
struct OwnRule {
  std::string title;  ///< Empty if there is no such rule.
  std::string hint;
  std::vector<std::string> replaces;  ///< The checks from which the solution may depart.

  bool isSet() const { return !title.empty(); }
  bool operator==(const OwnRule&) const = default;
};

/// The id of the check on that rule.
constexpr auto kOwnRuleCheck = "own-rule";
/// Its title where the course's own sentence is not to be had.
constexpr auto kOwnRuleTitle = "This term's own rule is followed.";

struct Rules {
  Api api = referenceApi();
  Contract contract;
  OwnRule ownRule;
  bool courseHasSolution = false;
  /// That solution, if it is at hand and anything is judged against it. Threads may share it.
  std::shared_ptr<Implementation> solution;

  /// Whether nothing at hand can play the game as this term has it.
  bool lacksSolution() const { return ownRule.isSet() && !solution; }

  const Member* member(Method method) const { return api.member(keyOf(method)); }
  bool has(Method method) const { return member(method) != nullptr; }

  /// Whether a value such as "max" is passed when a game is made or started.
  bool takes(std::string_view value) const;

  GuessResult guessResult() const;
  DictionaryForm dictionaryForm() const;

  /// The kind of value that a call returns.
  Result resultOf(Method method) const;

  /// Whether it has the roles and shapes of the reference, whatever their names. Only such a class
  /// fits the console game, C++ and adapters of a user's own.
  bool hasUsualShape() const;

  const Response& responseTo(Situation situation) const;

  /// What the course wants when a game is started so. Of several reasons to refuse, any will do.
  Response responseToStart(const Setup& setup) const;
};

/// What the result's or the parameter's type means, if it can mean anything.
std::optional<GuessResult> guessResultOf(std::string_view type);
std::optional<DictionaryForm> dictionaryFormOf(std::string_view type);

/// Whether a call threw one of the response's exceptions.
bool threwOneOf(const Response& response, const Outcome& outcome);

/// A call that threw the first of the response's exceptions.
Outcome refusalOf(const Response& response);

/// Compares the patterns of two families of one size. The lesser is to be kept.
std::weak_ordering compareTied(std::string_view one, std::string_view other, char guess,
                               const std::vector<TieStep>& steps);

/// Whether guess number `turn`, counted from 1, is to keep the second-best family.
bool keepsSecondBest(const Contract& contract, const Setup& setup, size_t turn);

}  // namespace hangjury
