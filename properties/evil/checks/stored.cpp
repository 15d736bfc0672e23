#include "properties/evil/checks/check.h"

namespace hangjury::evil {
namespace {

/// The second of two calls, when the first gave a value.
const Outcome* secondCall(const Step& step, Method accessor) {
  const Outcome* first = step.state.of(accessor);
  const bool valued =
      first != nullptr && (first->result == Result::Text || first->result == Result::Items);
  return step.isJudged() && valued ? step.state.again(accessor) : nullptr;
}

bool isMadeAnew(const Step& step, Method accessor) {
  const Outcome* second = secondCall(step, accessor);
  return second != nullptr && !second->sameObject;
}

EvilVerdict judgePatternStored(const Step& step) {
  const Outcome* second = secondCall(step, Method::Pattern);
  const bool single = step.setup->length == 1;
  if (second == nullptr || !step.hasWords || (single && step.sharesLetters)) return unjudged();
  if (second->sameObject) return held(!single);
  return broken(second, returnsSameObject(), {}, "Nothing was guessed between the two calls.");
}

EvilVerdict judgeSetsStored(const Step& step) {
  bool sawBoth = true;
  for (const Method accessor : {Method::Words, Method::Guesses}) {
    if (step.rules->resultOf(accessor) != Result::Items) continue;
    sawBoth = sawBoth && secondCall(step, accessor) != nullptr;
    if (isMadeAnew(step, accessor)) {
      return broken(secondCall(step, accessor), returnsSameObject(), {},
                    "Nothing was guessed between the two calls.");
    }
  }
  return sawBoth ? held() : unjudged();
}

bool copies(const Observation& seen, bool words, bool guesses) {
  return isMadeAnew(seen.step, Method::Words) == words &&
         isMadeAnew(seen.step, Method::Guesses) == guesses;
}

}  // namespace

EvilCheck patternStored(const PreparedRules& rules) {
  return {
      .id = "pattern-stored",
      .stage = Stage::Sharing,
      .title = "The pattern is stored, not rebuilt on each call.",
      .explanation =
          "Two calls with no guess between them must give the very same object. The "
          "pattern changes only at a guess, so that is when to build it.",
      .judge = judgePatternStored,
      .diagnoses =
          {
              {"pattern-rebuilt", "build the pattern again on each call",
               "Every call makes a new string; trimming or respacing a stored one counts too. "
               "When does the pattern really change?",
               [](const Observation& seen) { return seen.broken || seen.step.setup->length == 1; }},
              {"pattern-rebuilt-after-guess", "rebuild the pattern once a guess has been made",
               "The first pattern is stored, but after a guess every call makes a new string.",
               [](const Observation& seen) { return !seen.broken || !seen.step.isStart(); }},
          },
      .needs = {"pattern-letters"},
      .use = {.reads = {Purpose::Stored},
              .ability = &Abilities::textIdentity,
              .applies = rules.has(Method::Pattern)}};
}

EvilCheck setsStored(const PreparedRules& rules) {
  return {.id = "sets-stored",
          .stage = Stage::Sharing,
          .title = "The words and the guesses are returned as they are stored, not copied.",
          .explanation =
              "Two calls with no guess between them must give the very same set. A copy, "
              "or a new wrapper on each call, is a different object.",
          .judge = judgeSetsStored,
          .diagnoses =
              {
                  {"both-sets-copied", "copy or wrap both sets on each call",
                   "Both methods make a new object each time. Here the rule asks for the field "
                   "itself.",
                   [](const Observation& seen) { return copies(seen, true, true); }},
                  {"words-copied", "copy or wrap the words on each call",
                   "The words come in a new object each time. Here the rule asks for the field "
                   "itself.",
                   [](const Observation& seen) { return copies(seen, true, false); }},
                  {"guesses-copied", "copy or wrap the guesses on each call",
                   "The guesses come in a new object each time. Here the rule asks for the field "
                   "itself.",
                   [](const Observation& seen) { return copies(seen, false, true); }},
              },
          .use = {.reads = {Purpose::Stored},
                  .ability = &Abilities::identity,
                  .applies = rules.has(Method::Words) ||
                             rules.resultOf(Method::Guesses) == Result::Items}};
}

}  // namespace hangjury::evil
