// A trace, read as steps. A step is the start of a game or one guess, with what the accessors said
// afterwards.
//
// What should have happened is worked out from the submission's own previous state, and not from a
// reference game. Code that breaks a tie wrongly goes on with another family than the reference
// would. Its next guess is then judged on that family, so it fails `tie-break` and nothing else.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "properties/evil/families.h"
#include "properties/evil/prepared_rules.h"

namespace hangjury::evil {

/// A call of an accessor that takes an argument.
struct Query {
  Call call;
  const Outcome* outcome;
};

/// What the accessors said between two guesses. A value is absent when its call was not made or
/// gave nothing usable. Order and spacing are left behind, since each has one check of its own.
struct State {
  std::array<const Outcome*, kMethodKeys.size()> first{};
  std::array<const Outcome*, std::size(kAccessors)> second{};
  std::vector<Query> queries;

  std::optional<WordViews> words;  ///< Sorted and distinct. A guess that returns them counts too.
  std::optional<int> wordCount;
  std::optional<int> left;
  std::optional<std::string> guesses;  ///< Sorted and distinct.
  std::string guessesAsGiven;
  std::optional<std::string> symbols;  ///< With a dash for the course's blank.

  const Outcome* of(Method accessor) const { return first[static_cast<size_t>(accessor)]; }
  bool answered(Method accessor) const {
    return of(accessor) != nullptr && of(accessor)->returned();
  }
  const Outcome* again(Method accessor) const { return second[static_cast<size_t>(accessor)]; }
};

/// The first accessor about which two states disagree, where both have an answer.
std::optional<Method> firstDisagreement(const State& one, const State& other);

struct PlayedScenario;

struct Step {
  const Setup* setup = nullptr;
  const PreparedRules* rules = nullptr;
  const PlayedScenario* played = nullptr;
  const Step* previous = nullptr;  ///< Null at the start.
  const Step* next = nullptr;
  const Step* twin = nullptr;  ///< In a comparison, the same point of the plain run.
  /// The same step of the course's solution, if the two games were alike up to here.
  const Step* model = nullptr;
  int variant = 0;             ///< Of the case.
  bool leads = false;          ///< Its manager is the first of the scenario.
  bool sharesLetters = false;  ///< See `Abilities`.

  char letter = 0;                   ///< In lower case.
  const Outcome* outcome = nullptr;  ///< Of the guess, or of the call that started the game.
  State state;

  // Why this is no ordinary call, if it is not, and what the course then wants.
  bool badArgument = false;
  bool noGuessLeft = false;
  bool noWord = false;
  bool repeat = false;
  Response due{Response::Accept};

  /// All before it made sense, so it is certain whether this call is ordinary.
  bool certain = false;
  /// Certain and ordinary, as was every call before it.
  bool steady = false;

  std::string accepted;  ///< The guesses taken so far, this one included.
  int misses = 0;
  bool tiedSoFar = false;
  bool hasWords = false;  ///< Whether the game started with any, by the rules.
  /// It started with a wrong number of words. So a choice that looks wrong may be right for those.
  bool unsureOfWords = false;
  WordViews startingWords;  ///< At a legal start: those words, sorted.

  /// The words from which the next guess is judged; empty when they make no sense.
  WordViews candidates;
  std::vector<Family> families;   ///< At a legal guess.
  const Family* taken = nullptr;  ///< The one it went on with, whole or not, if that can be told.
  /// Its word belongs to another family than its pattern, or the positions it returned, say.
  bool disputed = false;

  bool isStart() const { return previous == nullptr; }
  bool isIrregular() const { return badArgument || noGuessLeft || noWord || repeat; }
  /// A steady call that returned: what most checks read.
  bool isJudged() const { return steady && outcome->returned(); }
  bool isGuess() const { return isJudged() && !isStart(); }
  /// A legal guess that threw, hung or crashed.
  bool isFailedGuess() const { return steady && !isStart() && !outcome->returned(); }
  /// A game that cannot be played, for lack of words or guesses.
  bool isEdge() const { return !hasWords || setup->max == 0; }
  /// At an edge, the game was started without its fields being set up.
  bool lacksItsSets() const;

  /// Whether the call failed as right but slow or wasteful code does in a heavy game.
  bool isOverwhelmedAt(const Outcome& call) const;

  /// How many words it says it kept, where the number that it gave before was right.
  std::optional<size_t> trustedCount() const;
  bool keptWholeFamily() const;
  /// Whether, with several largest families to choose from, it was left with null.
  bool choseNothingInTie() const;

  /// Whether the difficulty has this guess keep the second-best family.
  bool isSecondBestTurn() const;
  /// The family to keep, or the first of those that would do. `families` is not empty.
  const Family& rightFamily() const;
  bool tookRightFamily() const;
  /// Whether it has just the words that the standard rules leave.
  bool hasStandardWords() const;

  /// The call that best shows which family was kept, and what it would give for `family`.
  const Outcome* witness() const;
  Outcome witnessOf(const Family& family) const;
};

/// The positions of `letter` in `symbols`, as a guess returns them.
Words positionsOf(std::string_view symbols, char letter);

/// The letters and blanks of a pattern. The rest, commas and brackets too, is spacing.
std::string symbolsIn(std::string_view pattern, const Contract& contract);

/// The steps of one manager in a trace. They point into all three arguments.
std::vector<Step> readSteps(const Scenario& scenario, uint8_t manager, const Trace& trace,
                            const PreparedRules& rules);

}  // namespace hangjury::evil
