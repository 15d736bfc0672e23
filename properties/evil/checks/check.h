// The rules of Evil Hangman. Each check is one function in this folder, which returns its id, its
// stage, its words, the function that judges a step, the mistakes that it can name, and its links
// to other checks. To add one, give it a line in list.h.
#pragma once

#include "properties/engine/check.h"
#include "properties/evil/checks/list.h"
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

using engine::Link;
using EvilCheck = engine::Check<EvilTypes>;
using EvilVerdict = engine::Verdict<Breach>;
using Observation = engine::Observation<Step>;

/// The behavior checks in the course's own words, in the order of a scorecard. In a check's texts,
/// {The constructor}, {the constructor} and {constructor} stand for the member that starts a game,
/// and {dash} and {dashes} for the course's blank.
std::vector<EvilCheck> behaviorChecks(const PreparedRules& rules);

/// Those too that do not apply to the course.
std::vector<EvilCheck> everyCheck(const PreparedRules& rules);

bool appliesTo(const EvilCheck& check, const Abilities& abilities);

#define HANGJURY_DECLARE_CHECK(make, ...) EvilCheck make(const PreparedRules& rules);
HANGJURY_EVIL_CHECKS(HANGJURY_DECLARE_CHECK, HANGJURY_DECLARE_CHECK)
#undef HANGJURY_DECLARE_CHECK

/// The three checks on ordinary games, which ask the checks on single rules for their causes.
std::vector<EvilCheck> wholeGameChecks(const std::vector<EvilCheck>& onRules,
                                       const PreparedRules& rules);

/// "When families tie, keep the one whose pattern sorts first."
std::string tieRuleSentence(const std::vector<TieStep>& steps);

// Verdicts; see `engine::Verdict`. A step is not `telling` if even empty code would keep the rule.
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
