#include <algorithm>

#include "properties/evil/checks/check.h"

namespace hangjury::evil {
namespace {

EvilVerdict judgeGuessesRecorded(const Step& step) {
  const Outcome* guesses = step.state.of(Method::Guesses);
  if (!step.isGuess() || !step.previous->state.guesses || guesses == nullptr ||
      !guesses->returned()) {
    return unjudged();
  }
  std::string right = *step.previous->state.guesses;
  if (right.find(step.letter) == std::string::npos) right += step.letter;
  std::ranges::sort(right);
  if (step.state.guesses == right && step.state.guessesAsGiven.size() == right.size()) {
    const Outcome written = returnsLetters(step.state.guessesAsGiven, *step.rules);
    if (guesses->text == written.text) return held();
    return broken(guesses, written, "format", "The brackets, commas and spaces must be exact.");
  }
  return conspicuous(broken(guesses, returnsLetters(right, *step.rules), {},
                            "Every accepted guess belongs there."));
}

bool recordsOnly(const Observation& seen, bool hits, bool misses) {
  const Step& guess = seen.step;
  if (guess.taken == nullptr) return true;
  return (guess.taken->hits > 0 ? hits : misses)
             ? !seen.broken
             : guess.state.guesses == guess.previous->state.guesses;
}

bool isUnsorted(const Step& step, Method accessor) {
  if (accessor == Method::Guesses) return !std::ranges::is_sorted(step.state.guessesAsGiven);
  const Outcome* set = step.state.of(accessor);
  return set != nullptr && !std::ranges::is_sorted(set->items);
}

EvilVerdict judgeSortedSets(const Step& step) {
  const State& state = step.state;
  if (!step.isJudged()) return unjudged();
  if (state.words && isUnsorted(step, Method::Words)) {
    return broken(state.of(Method::Words), returnsWords(*state.words), "words",
                  "The words must come in alphabetical order.");
  }
  if (state.guesses && isUnsorted(step, Method::Guesses)) {
    return broken(state.of(Method::Guesses), returnsLetters(*state.guesses, *step.rules), "guesses",
                  "The guesses must come in alphabetical order.");
  }
  const bool sawAll = (state.words || !step.rules->showsWords) &&
                      (state.guesses || !step.rules->has(Method::Guesses));
  return held(sawAll &&
              ((state.words && state.words->size() > 1) || state.guessesAsGiven.size() > 1));
}

}  // namespace

EvilCheck guessesRecorded(const PreparedRules& rules) {
  return {
      .id = "guesses-recorded",
      .stage = Stage::Guessing,
      .title = "The set of guesses holds exactly the accepted guesses.",
      .explanation =
          "Each guess that is not refused joins the set, whether it hit or missed, and "
          "nothing else does.",
      .judge = judgeGuessesRecorded,
      .diagnoses =
          {
              {"guesses-never-recorded", "never remember a guess",
               "The set never grows. Where does a new guess go, and is that the set you return?",
               [](const Observation& seen) { return recordsOnly(seen, false, false); }},
              {"only-misses-recorded", "remember only the misses",
               "Hits are missing from the set. A right guess is still a guess.",
               [](const Observation& seen) { return recordsOnly(seen, false, true); }},
              {"only-hits-recorded", "remember only the hits",
               "Misses are missing from the set. A wrong guess is still a guess.",
               [](const Observation& seen) { return recordsOnly(seen, true, false); }},
          },
      .use = {.lookIn = Method::Record, .applies = rules.has(Method::Guesses)}};
}

EvilCheck sortedSets(const PreparedRules& rules) {
  return {.id = "sorted-sets",
          .stage = Stage::Guessing,
          .title = std::string(!rules.showsWords            ? "The guesses"
                               : rules.has(Method::Guesses) ? "The words and the guesses"
                                                            : "The words") +
                   " come in alphabetical order.",
          .explanation =
              "Both sets must iterate in order, at the start and after every guess. A hash "
              "set can look sorted on small examples and still not be.",
          .judge = judgeSortedSets,
          .diagnoses =
              {
                  {"guesses-unsorted", "keep the guesses in a set without order",
                   std::string(rules.showsWords ? "The words are in order, but the guesses are not."
                                                : "The guesses are not in order.") +
                       " What kind of set holds them?",
                   [](const Observation& seen) { return !isUnsorted(seen.step, Method::Words); }},
                  {"families-unsorted", "keep the families in sets without order",
                   "The words start in order, and lose it at a guess. What kind of set holds a "
                   "family?",
                   [](const Observation& seen) {
                     return !isUnsorted(seen.step, Method::Guesses) &&
                            !(seen.broken && seen.step.isStart());
                   }},
                  {"words-unsorted", "keep the words in a set without order",
                   "The guesses are in order, but the words are not. What kind of set holds them?",
                   [](const Observation& seen) { return !isUnsorted(seen.step, Method::Guesses); }},
                  {"both-sets-unsorted", "keep both sets without order",
                   "Neither the words nor the guesses stay in order. What kind of set holds them?",
                   // Reached only when each set has been seen out of order.
                   [](const Observation& seen) {
                     return seen.step.state.words && seen.step.state.guesses;
                   }},
              },
          .use = {.ability = &Abilities::order,
                  .applies = rules.showsWords || rules.has(Method::Guesses)}};
}

}  // namespace hangjury::evil
