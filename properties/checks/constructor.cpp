#include <algorithm>

#include "properties/checks/checks.h"

namespace hangjury {
namespace {

Verdict judgeRejects(const Moment& moment) {
  if (!moment.badArgument) return unjudged();
  const bool badLength = moment.setup->length < 1;
  const bool ended = moment.outcome->endedTheRun() || moment.outcome->exhausted();
  return expectRefusal(moment.outcome, Thrown::BadArgument,
                       ended       ? "ended"
                       : badLength ? "length"
                                   : "max",
                       badLength ? "The length is below 1." : "The maximum is negative.");
}

/// Whether the constructor refuses exactly when `lengthTest` or its test of the maximum fires.
/// Variant 1 also refuses a maximum of 0, which `constructor-accepts` reports.
bool refusesOnly(const Case& seen, bool lengthTest, bool testsMax = true) {
  const Setup& setup = *seen.moment.setup;
  if (lengthTest || (testsMax && setup.max < seen.variant)) return !seen.broken;
  // A negative length often trips over something else before the constructor ends.
  return seen.moment.outcome->returned() ||
         (setup.length < 0 && !seen.moment.outcome->threw(Thrown::BadState) &&
          !seen.moment.outcome->endedTheRun());
}

/// A null at an edge is one bug with a null in ordinary games only if their lengths are alike.
std::string_view nullSymptom(const Moment& moment) {
  return moment.setup->length == 2 ? "null" : "null-at-other-lengths";
}

Verdict judgeAccepts(const Moment& moment) {
  if (!moment.isStart() || !moment.steady || moment.outcome->whileLoading) return unjudged();
  const Setup& setup = *moment.setup;
  const bool noWord = moment.startingWords.empty();
  const auto [symptom, why] = [&]() -> std::pair<std::string_view, std::string_view> {
    if (setup.collection == Collection::ReadOnlyList) {
      return {"read-only", "A collection that cannot be changed is a legal dictionary."};
    }
    if (setup.collection != Collection::List) {
      return {"collection", "The dictionary may come in any kind of collection."};
    }
    if (setup.dictionary->empty()) return {"no-word", "An empty dictionary is legal."};
    if (noWord) return {"no-word", "It is legal that no word has this length."};
    if (setup.max == 0) return {"max", "A maximum of 0 is legal."};
    return {"ordinary", "These arguments are legal."};
  }();
  const Outcome& outcome = *moment.outcome;
  if (outcome.endedTheRun() || outcome.exhausted()) {
    // In an ordinary game that is for `runs-cleanly` to report.
    if (!noWord && setup.max > 0) return unjudged();
    return broken(&outcome, returnsNormally(), "ended", why);
  }
  if (!outcome.returned()) return broken(&outcome, returnsNormally(), symptom, why);
  if (!moment.isHollow()) return held(symptom != "ordinary");
  const Outcome* words = moment.state.of(Method::Words);
  return words != nullptr && words->result == Result::Unusable
             ? broken(words, returnsWords(moment.startingWords), nullSymptom(moment), why)
             : broken(moment.state.of(Method::Guesses), returnsLetters(""), nullSymptom(moment),
                      why);
}

Verdict judgeInitialState(const Moment& moment) {
  if (!moment.isStart() || !moment.isStep() || moment.isHollow()) return unjudged();
  const State& state = moment.state;
  const auto answered = [&](Method accessor) {
    return state.of(accessor) != nullptr && state.of(accessor)->returned();
  };
  const WordViews& words = moment.startingWords;
  if (answered(Method::Words) &&
      (state.words != words || state.of(Method::Words)->items.size() != words.size())) {
    return broken(state.of(Method::Words), returnsWords(words),
                  state.words ? "words" : nullSymptom(moment),
                  "A game starts with the distinct words of the right length.");
  }
  if (answered(Method::GuessesLeft) && state.left != moment.setup->max) {
    return broken(state.of(Method::GuessesLeft), returnsNumber(moment.setup->max), "left",
                  "A game starts with the maximum.");
  }
  if (answered(Method::Guesses) && state.guesses != "") {
    return broken(state.of(Method::Guesses), returnsLetters(""),
                  state.guesses ? "guesses" : nullSymptom(moment), "Nothing has been guessed yet.");
  }
  return held(state.words && state.left && state.guesses);
}

/// Whether the starting words are those whose length minus the wanted one passes `keeps`.
bool startsWithLengths(const Case& seen, bool (*keeps)(long difference)) {
  WordViews words;
  for (const std::string& word : *seen.moment.setup->dictionary) {
    if (keeps(std::ssize(word) - seen.moment.setup->length)) words.emplace_back(word);
  }
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return seen.moment.state.words == words;
}

}  // namespace

Check constructorRejects() {
  return {
      .id = "constructor-rejects",
      .title = "The constructor refuses a length below 1 and a negative maximum.",
      .explanation =
          "Each bad argument must be refused with the exception for bad arguments, "
          "whether it comes alone or together with the other.",
      .judge = judgeRejects,
      .diagnoses = {
          {"arguments-not-tested", "do not test the constructor's arguments",
           "Your constructor takes any length and any maximum. Which values make no sense?",
           [](const Case& seen) { return refusesOnly(seen, false, false); }},
          {"length-zero-allowed", "let a length of 0 through",
           "Negative lengths are refused, but 0 is not. Look at the boundary of your test.",
           [](const Case& seen) { return refusesOnly(seen, seen.moment.setup->length < 0); }, 2},
          {"negative-max-allowed", "let a negative maximum through",
           "You test the length, but no maximum is ever refused.",
           [](const Case& seen) {
             return refusesOnly(seen, seen.moment.setup->length < 1, false);
           }},
          {"dictionary-size-tested", "test the dictionary's size in place of the length",
           "You refuse an empty dictionary but take a length of 0. Which of the two does the "
           "rule speak of?",
           [](const Case& seen) {
             return refusesOnly(seen, seen.moment.setup->dictionary->empty());
           },
           2},
          {"length-not-tested", "do not test the length",
           "You test the maximum, but a length below 1 gets through.",
           [](const Case& seen) { return refusesOnly(seen, false); }, 2},
          {"both-arguments-must-be-bad", "refuse only when both arguments are bad",
           "One bad argument is enough. Look at how your two tests are joined.",
           [](const Case& seen) {
             const Setup& setup = *seen.moment.setup;
             return refusesOnly(seen, setup.length < 1 && setup.max < 0, false);
           }},
          {"constructor-wrong-exception", "refuse bad arguments with the wrong exception",
           "You notice the bad argument, but throw another exception than the rule names.",
           [](const Case& seen) { return seen.moment.outcome->result == Result::Threw; }},
          {"exits-on-bad-argument", "end the program in place of throwing",
           "You notice the bad argument, but end the whole program. Let the caller decide what to "
           "do.",
           [](const Case& seen) {
             return !seen.broken || seen.moment.outcome->result == Result::Died;
           }},
      }};
}

Check constructorAccepts() {
  return {
      .id = "constructor-accepts",
      .title = "The constructor accepts every legal game, even one that cannot be played.",
      .explanation =
          "A maximum of 0, an empty dictionary, a dictionary with no word of that "
          "length and any kind of collection are all legal. The manager must be set up "
          "as usual; it is the other methods that refuse to play.",
      .judge = judgeAccepts,
      .diagnoses = {
          {"fields-left-null", "leave a set unmade when the game cannot be played",
           "Your sets are made only for some arguments. Every manager needs them.",
           [](const Case& seen) { return seen.broken == seen.moment.isHollow(); }},
          {"max-zero-refused", "refuse a maximum of 0",
           "Only a negative maximum is bad. Look at the boundary of your test.",
           [](const Case& seen) { return seen.broken == (seen.moment.setup->max == 0); }},
          {"empty-dictionary-refused", "refuse an empty dictionary",
           "The constructor refuses only a bad length or maximum. Which methods are meant to "
           "complain when there are no words?",
           [](const Case& seen) { return seen.broken == seen.moment.setup->dictionary->empty(); }},
          {"no-word-refused", "fail in the constructor when no word has the length",
           "Your constructor needs at least one word of the length. It must work with none.",
           [](const Case& seen) {
             const Setup& setup = *seen.moment.setup;
             if (seen.variant == 1 && setup.dictionary->empty()) return !seen.broken;
             return seen.broken == seen.moment.startingWords.empty();
           },
           2},
          {"length-one-refused", "refuse a length of 1",
           "One-letter words are legal. Look at the boundary of your test.",
           [](const Case& seen) { return seen.broken == (seen.moment.setup->length == 1); }},
          {"one-kind-of-collection", "count on one kind of collection",
           "Your constructor works for a list only. Use what every collection can do.",
           [](const Case& seen) {
             return !seen.broken || seen.moment.setup->collection != Collection::List;
           }},
      }};
}

Check initialState() {
  return {
      .id = "initial-state",
      .title = "A new game has the words of that length, all its guesses, and no letters guessed.",
      .explanation =
          "Before any guess, the words are the distinct dictionary words of the chosen "
          "length, the guesses left equal the maximum, and no letter has been guessed.",
      .judge = judgeInitialState,
      .diagnoses =
          {
              {"length-not-filtered", "keep words of every length",
               "Your game starts with the whole dictionary. Which words can be the secret?",
               [](const Case& seen) { return startsWithLengths(seen, [](long) { return true; }); }},
              {"length-filter-loose", "keep longer or shorter words as well",
               "Words of other lengths get in. Look at how you compare the lengths.",
               [](const Case& seen) {
                 return seen.variant == 0
                            ? startsWithLengths(seen, [](long over) { return over >= 0; })
                            : startsWithLengths(seen, [](long over) { return over <= 0; });
               },
               2},
              {"field-never-set", "leave a field unset in the constructor",
               "A field still has its default value after the constructor. Is it never assigned, "
               "or does a local variable of the same name get the value?",
               [](const Case& seen) {
                 const State& state = seen.moment.state;
                 const bool unset[] = {state.left == 0, !state.words, !state.guesses};
                 return unset[seen.variant];
               },
               3},
              {"start-off-by-one", "start with one guess too many or too few",
               "The count is off by one before anything has been guessed.",
               [](const Case& seen) {
                 return seen.moment.state.left ==
                        static_cast<int>(seen.moment.setup->max + 2L * seen.variant - 1);
               },
               2},
          },
      .lookIn = Method::Construct};
}

}  // namespace hangjury
