#include <algorithm>

#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// The ways to start a game that the course wants refused, in words.
std::vector<std::string> reasonsToRefuse(const PreparedRules& rules) {
  using enum Situation;
  std::vector<std::string> reasons;
  const auto add = [&](bool refused, const char* words) {
    if (refused) reasons.emplace_back(words);
  };
  add(rules.refuses(ZeroLength),
      rules.refuses(NegativeLength) ? "a length below 1" : "a length of 0");
  add(rules.refuses(NegativeLength) && !rules.refuses(ZeroLength), "a negative length");
  add(rules.hasMax && rules.refuses(NegativeMax), "a negative maximum");
  add(rules.hasMax && rules.refuses(ZeroMax), "a maximum of 0");
  add(rules.refuses(EmptyDictionary), "an empty dictionary");
  add(rules.refuses(NoWord), "a length that no word has");
  add(rules.readsFile() && rules.refuses(MissingFile), "a missing file");
  return reasons;
}

bool refusesAsUsual(const PreparedRules& rules) {
  return reasonsToRefuse(rules) == reasonsToRefuse(PreparedRules());
}

/// Whether every game that cannot be played is legal, in every kind of collection.
bool acceptsAsUsual(const PreparedRules& rules) {
  return rules.hasMax && rules.accepts(Situation::ZeroMax) && rules.accepts(Situation::NoWord) &&
         rules.accepts(Situation::EmptyDictionary) && rules.form == DictionaryForm::AnyCollection;
}

EvilVerdict judgeRejects(const Step& step) {
  if (!step.badArgument) return unjudged();
  const Setup& setup = *step.setup;
  const auto [symptom, why] = [&]() -> std::pair<std::string_view, std::string_view> {
    if (setup.length < 1) return {"length", "The length is below 1."};
    if (setup.max < 0) return {"max", "The maximum is negative."};
    if (setup.max == 0 && step.rules->refuses(Situation::ZeroMax))
      return {"max", "The maximum is 0."};
    if (setup.collection == Collection::MissingFile) return {"file", "There is no such file."};
    return {setup.length == 1 ? "no-word-of-one" : "no-word",
            setup.dictionary->empty() ? "The dictionary is empty." : "No word has that length."};
  }();
  const bool ended = step.outcome->endedTheRun() || step.outcome->exhausted();
  return expectResponse(step.outcome, step.due, ended ? "ended" : symptom, why);
}

/// Whether the check fails only in this way, and then by not throwing.
bool letsThroughOnly(const Observation& seen, std::string_view symptom) {
  return !seen.broken || (seen.step.outcome->returned() &&
                          judgeRejects(seen.step).breach->symptom.starts_with(symptom));
}

/// Whether the constructor refuses exactly when `lengthTest` or its test of the maximum fires.
/// Variant 1 also refuses a maximum of 0, which `constructor-accepts` reports.
bool refusesOnly(const Observation& seen, bool lengthTest, bool testsMax = true) {
  const Setup& setup = *seen.step.setup;
  if (lengthTest || (testsMax && setup.max < seen.variant)) return !seen.broken;
  // A negative length often trips over something else before the constructor ends.
  return seen.step.outcome->returned() ||
         (setup.length < 0 && !seen.step.outcome->threw(Thrown::BadState) &&
          !seen.step.outcome->endedTheRun());
}

/// A null at an edge is one bug with a null in ordinary games only if their lengths are alike.
std::string_view nullSymptom(const Step& step) {
  return step.setup->length == 2 ? "null" : "null-at-other-lengths";
}

EvilVerdict judgeAccepts(const Step& step) {
  if (!step.isStart() || !step.steady || step.outcome->whileLoading) return unjudged();
  const Setup& setup = *step.setup;
  const bool noWord = step.startingWords.empty();
  const auto [symptom, why] = [&]() -> std::pair<std::string_view, std::string_view> {
    // Where every game has such a collection, only the exception shows that it is to blame.
    if ((setup.collection == Collection::ReadOnlyList ||
         setup.collection == Collection::ReadOnlySet) &&
        (setup.collection != step.rules->plainCollection() ||
         step.outcome->text.starts_with("UnsupportedOperation"))) {
      return {"read-only", "A collection that cannot be changed is a legal dictionary."};
    }
    if (setup.collection != step.rules->plainCollection()) {
      return {"collection", "The dictionary may come in any kind of collection."};
    }
    if (setup.dictionary->empty()) return {"no-word", "An empty dictionary is legal."};
    if (noWord) return {"no-word", "It is legal that no word has this length."};
    if (setup.max == 0) return {"max", "A maximum of 0 is legal."};
    return {"ordinary", "These arguments are legal."};
  }();
  const Outcome& outcome = *step.outcome;
  if (outcome.endedTheRun() || outcome.exhausted()) {
    // In an ordinary game that is for `runs-cleanly` to report.
    if (!noWord && setup.max > 0) return unjudged();
    return broken(&outcome, returnsNormally(), "ended", why);
  }
  if (!outcome.returned()) return broken(&outcome, returnsNormally(), symptom, why);
  if (!step.lacksItsSets())
    return held(symptom != "ordinary" || !step.rules->accepts(Situation::NoWord));
  const Outcome* words = step.state.of(Method::Words);
  return words != nullptr && words->result == Result::Unusable
             ? broken(words, returnsWords(step.startingWords), nullSymptom(step), why)
             : broken(step.state.of(Method::Guesses), returnsLetters("", *step.rules),
                      nullSymptom(step), why);
}

EvilVerdict judgeInitialState(const Step& step) {
  if (!step.isStart() || !step.isJudged() || step.lacksItsSets()) return unjudged();
  const State& state = step.state;
  const WordViews& words = step.startingWords;
  if (state.answered(Method::Words) &&
      (state.words != words || state.of(Method::Words)->items.size() != words.size())) {
    return broken(state.of(Method::Words), returnsWords(words),
                  state.words ? "words" : nullSymptom(step),
                  "A game starts with the distinct words of the right length.");
  }
  if (state.answered(Method::WordCount) && state.wordCount != std::ssize(words)) {
    return broken(state.of(Method::WordCount), returnsNumber(static_cast<int>(words.size())),
                  "count", "A game starts with the distinct words of the right length.");
  }
  if (state.answered(Method::GuessesLeft) && state.left != step.setup->max) {
    return broken(state.of(Method::GuessesLeft), returnsNumber(step.setup->max), "left",
                  "A game starts with the maximum.");
  }
  if (state.answered(Method::Guesses) && state.guesses != "") {
    return broken(state.of(Method::Guesses), returnsLetters("", *step.rules),
                  state.guesses ? "guesses" : nullSymptom(step), "Nothing has been guessed yet.");
  }
  return held(std::ranges::all_of(step.rules->accessors, [&](Method accessor) {
    return accessor == Method::Pattern || accessor == Method::AnyWord || state.answered(accessor);
  }));
}

/// Whether the starting words are those whose length minus the wanted one passes `keeps`.
bool startsWithLengths(const Observation& seen, bool (*keeps)(long difference)) {
  WordViews words;
  for (const std::string& word : *seen.step.setup->dictionary) {
    if (keeps(std::ssize(word) - seen.step.setup->length)) words.emplace_back(word);
  }
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  const State& state = seen.step.state;
  return state.wordCount ? state.wordCount == std::ssize(words) : state.words == words;
}

}  // namespace

EvilCheck constructorRejects(const PreparedRules& rules) {
  EvilCheck check{
      .id = "constructor-rejects",
      .stage = Stage::Refusing,
      .title = "{The constructor} refuses " +
               (reasonsToRefuse(rules).empty() ? "what the course says it must"
                                               : joinedWithAnd(reasonsToRefuse(rules))) +
               ".",
      .explanation =
          "Each bad argument must be refused with the exception for bad arguments, "
          "whether it comes alone or together with the other.",
      .judge = judgeRejects,
      .diagnoses =
          {
              {"arguments-not-tested", "do not test {the constructor}'s arguments",
               "Your {constructor} takes any length and any maximum. Which values make no sense?",
               [](const Observation& seen) { return refusesOnly(seen, false, false); }},
              {"length-zero-allowed", "let a length of 0 through",
               "Negative lengths are refused, but 0 is not. Look at the boundary of your test.",
               [](const Observation& seen) {
                 return refusesOnly(seen, seen.step.setup->length < 0);
               },
               2},
              {"negative-max-allowed", "let a negative maximum through",
               "You test the length, but no maximum is ever refused.",
               [](const Observation& seen) {
                 return refusesOnly(seen, seen.step.setup->length < 1, false);
               }},
              {"dictionary-size-tested", "test the dictionary's size in place of the length",
               "You refuse an empty dictionary but take a length of 0. Which of the two does "
               "the rule speak of?",
               [](const Observation& seen) {
                 return refusesOnly(seen, seen.step.setup->dictionary->empty());
               },
               2},
              {"length-not-tested", "do not test the length",
               "You test the maximum, but a length below 1 gets through.",
               [](const Observation& seen) { return refusesOnly(seen, false); }, 2},
              {"both-arguments-must-be-bad", "refuse only when both arguments are bad",
               "One bad argument is enough. Look at how your two tests are joined.",
               [](const Observation& seen) {
                 const Setup& setup = *seen.step.setup;
                 return refusesOnly(seen, setup.length < 1 && setup.max < 0, false);
               }},
              {"constructor-wrong-exception", "refuse bad arguments with the wrong exception",
               "You notice the bad argument, but throw another exception than the rule names.",
               [](const Observation& seen) { return seen.step.outcome->result == Result::Threw; }},
              {"exits-on-bad-argument", "end the program in place of throwing",
               "You notice the bad argument, but end the whole program. Let the caller decide "
               "what to do.",
               [](const Observation& seen) {
                 return !seen.broken || seen.step.outcome->result == Result::Died;
               }},
          },
      .use = {.applies = !reasonsToRefuse(rules).empty()},
      .links = {{.effect = Link::Block,
                 .how = "ended",
                 .cause = "runs-cleanly",
                 .causeHow = "constructor"},
                {.effect = Link::Forgive,
                 .how = "no-word-of-one",
                 .cause = "constructor-accepts",
                 .causeHow = "length-one-refused"}}};
  if (refusesAsUsual(rules)) return check;

  // All but the last two diagnoses are about the usual tests of the length and the maximum.
  check.explanation =
      "Each of these must be refused with the exception that the course names for it.";
  check.diagnoses.erase(check.diagnoses.begin(), check.diagnoses.end() - 2);
  check.diagnoses.push_back(
      {"missing-words-accepted", "start a game that has no words",
       "A game starts although no word is possible. When can you tell that there is "
       "none?",
       [](const Observation& seen) { return letsThroughOnly(seen, "no-word"); }});
  check.diagnoses.push_back(
      {"bad-length-accepted", "start a game with a length that makes no sense",
       "The length is never refused for itself. Could something in the dictionary "
       "have that length?",
       [](const Observation& seen) { return letsThroughOnly(seen, "length"); }});
  check.diagnoses.push_back(
      {"missing-file-hidden", "hide a missing file from the caller",
       "A file that cannot be read goes unreported. Do you catch what you should let "
       "through?",
       [](const Observation& seen) {
         return !seen.broken || seen.step.setup->collection == Collection::MissingFile;
       }});
  return check;
}

EvilCheck constructorAccepts(const PreparedRules& rules) {
  return {
      .id = "constructor-accepts",
      .stage = Stage::Starting,
      .title = acceptsAsUsual(rules)
                   ? "{The constructor} accepts every legal game, even one that cannot be played."
                   : "{The constructor} accepts every legal game.",
      .explanation =
          !acceptsAsUsual(rules)
              ? "Whatever the course does not refuse or leave open is legal, and must start a "
                "game as usual."
              : "A maximum of 0, an empty dictionary, a dictionary with no word of that "
                "length and any kind of collection are all legal. The manager must be set up "
                "as usual; it is the other methods that refuse to play.",
      .judge = judgeAccepts,
      .diagnoses =
          {
              {"fields-left-null", "leave a set unmade when the game cannot be played",
               "Your sets are made only for some arguments. Every manager needs them.",
               [](const Observation& seen) { return seen.broken == seen.step.lacksItsSets(); }},
              {"max-zero-refused", "refuse a maximum of 0",
               "Only a negative maximum is bad. Look at the boundary of your test.",
               [](const Observation& seen) { return seen.broken == (seen.step.setup->max == 0); }},
              {"max-one-refused", "refuse a maximum of 1",
               "A maximum of 1 is legal: the player may miss once. Look at the boundary of your test.",
               [](const Observation& seen) { return seen.broken == (seen.step.setup->max <= 1); }},
              {"empty-dictionary-refused", "refuse an empty dictionary",
               "{The constructor} refuses only a bad length or maximum. Which methods are meant to "
               "complain when there are no words?",
               [](const Observation& seen) {
                 return seen.broken == seen.step.setup->dictionary->empty();
               }},
              {"no-word-refused", "fail in {the constructor} when no word has the length",
               "Your {constructor} needs at least one word of the length. It must work with none.",
               [](const Observation& seen) {
                 const Setup& setup = *seen.step.setup;
                 if (seen.variant == 1 && setup.dictionary->empty()) return !seen.broken;
                 return seen.broken == seen.step.startingWords.empty();
               },
               2},
              {"length-one-refused", "refuse a length of 1",
               "One-letter words are legal. Look at the boundary of your test.",
               [](const Observation& seen) {
                 return seen.broken == (seen.step.setup->length == 1);
               }},
              {"one-kind-of-collection", "count on one kind of collection",
               "Your {constructor} works for a list only. Use what every collection can do.",
               [](const Observation& seen) {
                 return !seen.broken ||
                        seen.step.setup->collection != seen.step.rules->plainCollection();
               }},
          },
      .links =
          {{.effect = Link::Forgive,
            .how = "read-only",
            .cause = "dictionary-untouched",
            .causeHow = "changed"},
           {.effect = Link::Forgive, .how = "null", .cause = "initial-state", .causeHow = "null"},
           {.effect = Link::Forgive,
            .how = "null-at-other-lengths",
            .cause = "initial-state",
            .causeHow = "null-at-other-lengths"},
           {.effect = Link::Block,
            .how = "ended",
            .cause = "runs-cleanly",
            .causeHow = "constructor"}},
      .isObstacle = true};
}

EvilCheck initialState(const PreparedRules& rules) {
  return {.id = "initial-state",
          .stage = Stage::Starting,
          .title = rules.hasMax
                       ? "A new game has the words of that length, all its guesses, and no letters "
                         "guessed."
                       : "A new game has the words of that length, and no letters guessed.",
          .explanation =
              "Before any guess, the words are the distinct dictionary words of the chosen "
              "length, the guesses left equal the maximum, and no letter has been guessed.",
          .judge = judgeInitialState,
          .diagnoses =
              {
                  {"length-not-filtered", "keep words of every length",
                   "Your game starts with the whole dictionary. Which words can be the secret?",
                   [](const Observation& seen) {
                     return startsWithLengths(seen, [](long) { return true; });
                   }},
                  {"length-filter-loose", "keep longer or shorter words as well",
                   "Words of other lengths get in. Look at how you compare the lengths.",
                   [](const Observation& seen) {
                     return seen.variant == 0
                                ? startsWithLengths(seen, [](long over) { return over >= 0; })
                                : startsWithLengths(seen, [](long over) { return over <= 0; });
                   },
                   2},
                  {"field-never-set", "leave a field unset in {the constructor}",
                   "A field still has its default value after {the constructor}. Is it never "
                   "assigned, or does a local variable of the same name get the value?",
                   [](const Observation& seen) {
                     const State& state = seen.step.state;
                     const bool unset[] = {state.left == 0,
                                           state.of(Method::Words) != nullptr && !state.words,
                                           state.of(Method::Guesses) != nullptr && !state.guesses};
                     return unset[seen.variant];
                   },
                   3},
                  {"start-off-by-one", "start with one guess too many or too few",
                   "The count is off by one before anything has been guessed.",
                   [](const Observation& seen) {
                     return seen.step.state.left ==
                            static_cast<int>(seen.step.setup->max + 2L * seen.variant - 1);
                   },
                   2},
              },
          .use = {.lookIn = Method::Construct,
                  .applies = rules.has(Method::Words) || rules.has(Method::WordCount) ||
                             rules.has(Method::GuessesLeft) || rules.has(Method::Guesses)},
          .isObstacle = true};
}

}  // namespace hangjury::evil
