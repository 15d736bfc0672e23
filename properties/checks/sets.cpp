#include <algorithm>

#include "properties/checks/checks.h"

namespace hangjury {
namespace {

Verdict judgeGuessesRecorded(const Moment& moment) {
  const Outcome* guesses = moment.state.of(Method::Guesses);
  if (!moment.isGuess() || !moment.previous->state.guesses || guesses == nullptr ||
      !guesses->returned()) {
    return unjudged();
  }
  std::string right = *moment.previous->state.guesses;
  if (right.find(moment.letter) == std::string::npos) right += moment.letter;
  std::ranges::sort(right);
  if (moment.state.guesses == right && guesses->items.size() == right.size()) return held();
  return broken(guesses, returnsLetters(right), {}, "Every accepted guess belongs there.");
}

bool recordsOnly(const Case& seen, bool hits, bool misses) {
  const Moment& guess = seen.moment;
  if (guess.taken == nullptr) return true;
  return (guess.taken->hits > 0 ? hits : misses)
             ? !seen.broken
             : guess.state.guesses == guess.previous->state.guesses;
}

bool isUnsorted(const Moment& moment, Method accessor) {
  const Outcome* set = moment.state.of(accessor);
  return set != nullptr && !std::ranges::is_sorted(set->items);
}

Verdict judgeSortedSets(const Moment& moment) {
  const State& state = moment.state;
  if (!moment.isStep()) return unjudged();
  if (state.words && isUnsorted(moment, Method::Words)) {
    return broken(state.of(Method::Words), returnsWords(*state.words), "words",
                  "The words must come in alphabetical order.");
  }
  if (state.guesses && isUnsorted(moment, Method::Guesses)) {
    return broken(state.of(Method::Guesses), returnsLetters(*state.guesses), "guesses",
                  "The guesses must come in alphabetical order.");
  }
  return held(state.words && state.guesses &&
              (state.words->size() > 1 || state.guesses->size() > 1));
}

}  // namespace

Check guessesRecorded() {
  return {
      .id = "guesses-recorded",
      .title = "The set of guesses holds exactly the accepted guesses.",
      .explanation =
          "Each guess that is not refused joins the set, whether it hit or missed, and "
          "nothing else does.",
      .judge = judgeGuessesRecorded,
      .diagnoses =
          {
              {"guesses-never-recorded", "never remember a guess",
               "The set never grows. Where does a new guess go, and is that the set you return?",
               [](const Case& seen) { return recordsOnly(seen, false, false); }},
              {"only-misses-recorded", "remember only the misses",
               "Hits are missing from the set. A right guess is still a guess.",
               [](const Case& seen) { return recordsOnly(seen, false, true); }},
              {"only-hits-recorded", "remember only the hits",
               "Misses are missing from the set. A wrong guess is still a guess.",
               [](const Case& seen) { return recordsOnly(seen, true, false); }},
          },
      .lookIn = Method::Record};
}

Check sortedSets() {
  return {
      .id = "sorted-sets",
      .title = "The words and the guesses come in alphabetical order.",
      .explanation =
          "Both sets must iterate in order, at the start and after every guess. A hash "
          "set can look sorted on small examples and still not be.",
      .judge = judgeSortedSets,
      .diagnoses =
          {
              {"guesses-unsorted", "keep the guesses in a set without order",
               "The words are in order, but the guesses are not. What kind of set holds them?",
               [](const Case& seen) { return !isUnsorted(seen.moment, Method::Words); }},
              {"families-unsorted", "keep the families in sets without order",
               "The words start in order, and lose it at a guess. What kind of set holds a family?",
               [](const Case& seen) {
                 return !isUnsorted(seen.moment, Method::Guesses) &&
                        !(seen.broken && seen.moment.isStart());
               }},
              {"words-unsorted", "keep the words in a set without order",
               "The guesses are in order, but the words are not. What kind of set holds them?",
               [](const Case& seen) { return !isUnsorted(seen.moment, Method::Guesses); }},
              {"both-sets-unsorted", "keep both sets without order",
               "Neither the words nor the guesses stay in order. What kind of set holds them?",
               // Reached only when each set has been seen out of order.
               [](const Case& seen) {
                 return seen.moment.state.words && seen.moment.state.guesses;
               }},
          },
      .ability = &Abilities::order};
}

}  // namespace hangjury
