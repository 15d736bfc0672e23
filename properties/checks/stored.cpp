#include "properties/checks/checks.h"

namespace hangjury {
namespace {

/// The second of two calls, when the first gave a value.
const Outcome* secondCall(const Moment& moment, Method accessor) {
  const Outcome* first = moment.state.of(accessor);
  const bool valued =
      first != nullptr && (first->result == Result::Text || first->result == Result::Items);
  return moment.isStep() && valued ? moment.state.second[static_cast<size_t>(accessor)] : nullptr;
}

bool isMadeAnew(const Moment& moment, Method accessor) {
  const Outcome* second = secondCall(moment, accessor);
  return second != nullptr && !second->sameObject;
}

Verdict judgePatternStored(const Moment& moment) {
  const Outcome* second = secondCall(moment, Method::Pattern);
  const bool single = moment.setup->length == 1;
  if (second == nullptr || !moment.hasWords || (single && moment.sharesLetters)) return unjudged();
  if (second->sameObject) return held(!single);
  return broken(second, returnsSameObject(), {}, "Nothing was guessed between the two calls.");
}

Verdict judgeSetsStored(const Moment& moment) {
  bool sawBoth = true;
  for (const Method accessor : {Method::Words, Method::Guesses}) {
    sawBoth = sawBoth && secondCall(moment, accessor) != nullptr;
    if (isMadeAnew(moment, accessor)) {
      return broken(secondCall(moment, accessor), returnsSameObject(), {},
                    "Nothing was guessed between the two calls.");
    }
  }
  return sawBoth ? held() : unjudged();
}

bool copies(const Case& seen, bool words, bool guesses) {
  return isMadeAnew(seen.moment, Method::Words) == words &&
         isMadeAnew(seen.moment, Method::Guesses) == guesses;
}

}  // namespace

Check patternStored() {
  return {
      .id = "pattern-stored",
      .title = "The pattern is stored, not rebuilt on each call.",
      .explanation =
          "Two calls with no guess between them must give the very same object. The "
          "pattern changes only at a guess, so that is when to build it.",
      .judge = judgePatternStored,
      .diagnoses =
          {
              {"pattern-rebuilt", "build the pattern again on each call",
               "Every call makes a new string; trimming or respacing a stored one counts too. When "
               "does the pattern really change?",
               [](const Case& seen) { return seen.broken || seen.moment.setup->length == 1; }},
              {"pattern-rebuilt-after-guess", "rebuild the pattern once a guess has been made",
               "The first pattern is stored, but after a guess every call makes a new string.",
               [](const Case& seen) { return !seen.broken || !seen.moment.isStart(); }},
          },
      .reads = {Purpose::Stored},
      .needs = {"pattern-letters"},
      .ability = &Abilities::textIdentity};
}

Check setsStored() {
  return {
      .id = "sets-stored",
      .title = "The words and the guesses are returned as they are stored, not copied.",
      .explanation =
          "Two calls with no guess between them must give the very same set. A copy, "
          "or a new wrapper on each call, is a different object.",
      .judge = judgeSetsStored,
      .diagnoses =
          {
              {"both-sets-copied", "copy or wrap both sets on each call",
               "Both methods make a new object each time. Here the rule asks for the field itself.",
               [](const Case& seen) { return copies(seen, true, true); }},
              {"words-copied", "copy or wrap the words on each call",
               "The words come in a new object each time. Here the rule asks for the field itself.",
               [](const Case& seen) { return copies(seen, true, false); }},
              {"guesses-copied", "copy or wrap the guesses on each call",
               "The guesses come in a new object each time. Here the rule asks for the field "
               "itself.",
               [](const Case& seen) { return copies(seen, false, true); }},
          },
      .reads = {Purpose::Stored},
      .ability = &Abilities::identity};
}

}  // namespace hangjury
