// The rules of Evil Hangman. Each check is one function in this folder, which returns its id, its
// words, the function that judges a step, and the mistakes that it can name. To add one, declare it
// below and list it in checks.cpp.
#pragma once

#include "properties/engine/attribution.h"
#include "properties/engine/check.h"
#include "properties/evil/played_case.h"

namespace hangjury::evil {

/// A rule broken at one call.
struct Breach {
  const Outcome* at = nullptr;
  Outcome expected;
  std::string_view symptom;  ///< Tells apart the ways of breaking one rule.
  std::string why;           ///< A sentence on why that was expected; may be empty.
  std::string deed;  ///< What the call did wrong, where that is not what it returned or threw.
  bool conspicuous = false;  ///< A player cannot miss it, though the game goes on.
};

/// See properties/engine/runner.h.
struct EvilTypes {
  using Case = TestCase;
  using Played = PlayedCase;
  using Step = evil::Step;
  using Breach = evil::Breach;
  using CheckUse = evil::CheckUse;
};

using EvilCheck = engine::Check<EvilTypes>;
using EvilVerdict = engine::Verdict<Breach>;
using Observation = engine::Observation<Step>;

/// The behavior checks in the course's own words, in the order of a scorecard.
std::vector<EvilCheck> behaviorChecks(const PreparedRules& rules);

/// Which check reports a bug that trips two.
engine::Attribution attribution();

bool appliesTo(const EvilCheck& check, const Abilities& abilities);

EvilCheck constructorRejects(const PreparedRules& rules);
EvilCheck constructorAccepts(const PreparedRules& rules);
EvilCheck initialState(const PreparedRules& rules);
EvilCheck patternFormat(const PreparedRules& rules);
EvilCheck patternLetters(const PreparedRules& rules);
EvilCheck patternEmpty(const PreparedRules& rules);
EvilCheck patternStored(const PreparedRules& rules);
EvilCheck setsStored(const PreparedRules& rules);
EvilCheck largestFamily();
EvilCheck tieBreak(const PreparedRules& rules);
EvilCheck guessesLeft(const PreparedRules& rules);
EvilCheck recordCount(const PreparedRules& rules);
EvilCheck guessesRecorded(const PreparedRules& rules);
EvilCheck sortedSets(const PreparedRules& rules);
EvilCheck recordState(const PreparedRules& rules);
EvilCheck recordRepeat(const PreparedRules& rules);
EvilCheck exceptionOrder(const PreparedRules& rules);
EvilCheck rejectedCallHarmless(const PreparedRules& rules);
EvilCheck callOrder(const PreparedRules& rules);
EvilCheck gamesIndependent();
EvilCheck dictionaryUntouched(const PreparedRules& rules);
EvilCheck largeDictionary();
EvilCheck runsCleanly();

// These are listed only for a course that they apply to.
EvilCheck difficulty(const PreparedRules& rules);
EvilCheck recordResult(const PreparedRules& rules);
EvilCheck anyWord(const PreparedRules& rules);
EvilCheck alreadyGuessed(const PreparedRules& rules);
EvilCheck wordsOfLength(const PreparedRules& rules);
EvilCheck ignoresCase(const PreparedRules& rules);
EvilCheck dictionaryLayout(const PreparedRules& rules);
EvilCheck startsAfresh(const PreparedRules& rules);
EvilCheck printsNothing(const PreparedRules& rules);
EvilCheck gameFinishes(const PreparedRules& rules);
EvilCheck gameFair(const PreparedRules& rules);
EvilCheck gameEvil(const PreparedRules& rules);

/// Puts the last three under the checks that cause their failures.
std::vector<engine::Link> wholeGameLinks();

/// "When families tie, keep the one whose pattern sorts first."
std::string tieRuleSentence(const std::vector<TieStep>& steps);

// Verdicts.
inline EvilVerdict unjudged() { return {}; }
inline EvilVerdict prevented() { return {.prevented = true}; }
inline EvilVerdict held(bool telling = true) {
  return {.cases = telling ? 1U : 0U, .trivial = !telling};
}
EvilVerdict broken(const Outcome* at, Outcome expected, std::string_view symptom = {},
                   std::string_view why = {});

/// The same verdict, with any breach marked as one that a player cannot miss.
EvilVerdict conspicuous(EvilVerdict verdict);

/// Holds when the call was refused, or accepted, as `due` says.
EvilVerdict expectResponse(const Outcome* call, const Response& due, std::string_view symptom,
                           std::string_view why);

/// Holds when a step of a comparison went as in the plain run.
EvilVerdict sameAsPlainRun(const Step& step, std::string_view why);

// Expected outcomes.
Outcome returnsNormally();
Outcome returnsNumber(int number);
Outcome returnsText(std::string text);
Outcome returnsWords(const WordViews& words);
Outcome returnsSameObject();
/// As the course's accessor for the guesses gives them: in a collection, or as "[a, c]".
Outcome returnsLetters(std::string_view letters, const Rules& rules);

}  // namespace hangjury::evil
