#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "properties/families.h"
#include "reference/trace.h"

namespace hangjury {

/// What the accessors said between two guesses. A value is absent when its call was not made or
/// gave nothing usable. Order and spacing are left behind, since each has one check of its own.
struct State {
  std::array<const Outcome*, std::size(kAccessors)> first{};
  std::array<const Outcome*, std::size(kAccessors)> second{};
  const Outcome* dictionary = nullptr;

  std::optional<WordViews> words;  ///< Sorted and distinct.
  std::optional<int> left;
  std::optional<std::string> guesses;  ///< Sorted and distinct.
  std::optional<std::string> symbols;

  const Outcome* of(Method accessor) const { return first[static_cast<size_t>(accessor)]; }
};

/// The first accessor about which two states disagree, where both have an answer.
std::optional<Method> firstDisagreement(const State& one, const State& other);

/// The construction of a manager or one guess, with the state that followed. All it says about
/// what should have happened is worked out from the submission's own previous state.
struct Moment {
  const Setup* setup = nullptr;
  const Contract* contract = nullptr;
  const Moment* previous = nullptr;  ///< Null at the construction.
  const Moment* next = nullptr;
  const Moment* twin = nullptr;  ///< In a comparison, the same point of the plain run.
  int variant = 0;               ///< Of the trial.
  bool leads = false;            ///< Its manager is the first of the scenario.
  bool sharesLetters = false;    ///< See `Abilities`.

  char letter = 0;
  const Outcome* outcome = nullptr;  ///< Of the constructor or `record`.
  State state;

  // Why this call must be refused, if it must.
  bool badArgument = false;
  bool noGuessLeft = false;
  bool noWord = false;
  bool repeat = false;

  /// All before it made sense, so it is certain whether this call is legal.
  bool certain = false;
  /// Certain, legal, and no call before it was refused.
  bool steady = false;

  std::string accepted;  ///< The guesses taken so far, this one included.
  int misses = 0;
  bool tiedSoFar = false;
  bool hasWords = false;    ///< Whether the game started with any, by the rules.
  WordViews startingWords;  ///< At a legal construction: those words, sorted.

  /// The words from which the next guess is judged; empty when they make no sense.
  WordViews candidates;
  std::vector<Family> families;   ///< At a legal guess.
  const Family* taken = nullptr;  ///< The one it went on with, whole or not, if that can be told.

  bool isStart() const { return previous == nullptr; }
  bool mustRefuse() const { return badArgument || noGuessLeft || noWord || repeat; }
  /// A steady call that returned: what the step checks read.
  bool isStep() const { return steady && outcome->returned(); }
  bool isGuess() const { return isStep() && !isStart(); }
  /// A legal guess that threw, hung or crashed.
  bool isFailedGuess() const { return steady && !isStart() && !outcome->returned(); }
  /// A game that cannot be played, for lack of words or guesses.
  bool isEdge() const { return !hasWords || setup->max == 0; }
  /// At an edge, the constructor returned without setting its fields up.
  bool isHollow() const;
  bool keptWholeFamily() const { return taken != nullptr && state.words == taken->words; }
};

/// The moments of one manager in a trace. They point into all three arguments.
std::vector<Moment> readMoments(const Scenario& scenario, uint8_t manager, const Trace& trace,
                                const Contract& contract);

}  // namespace hangjury
