#include <algorithm>

#include "properties/evil/checks/check.h"

namespace hangjury::evil {
namespace {

bool endsAlike(const Outcome& one, const Outcome& other) {
  return one.result == other.result && one.thrown == other.thrown;
}

EvilVerdict judgeDictionary(const Step& step) {
  const Outcome* read = step.state.of(Method::ReadDictionary);
  if (step.variant == 1) {
    return sameAsPlainRun(step,
                          "That is what your code gives when the caller leaves its "
                          "collection alone.");
  }
  if (read == nullptr || !read->returned()) return unjudged();
  Words given = *step.setup->dictionary;
  Words found = read->items;
  if (step.setup->collection != Collection::List) {
    std::ranges::sort(found);
    std::ranges::sort(given);
    given.erase(std::unique(given.begin(), given.end()), given.end());
  }
  if (found == given) return held(!step.isStart());
  return broken(read, returnsWords({given.begin(), given.end()}), "changed",
                "The collection belongs to the caller, who may use it for the next game.");
}

EvilVerdict compareWithTwin(const Step& step, std::string_view symptom, std::string_view why) {
  const Step& plain = *step.twin;
  if (plain.outcome->endedTheRun()) return unjudged();
  if (!endsAlike(*step.outcome, *plain.outcome) || step.outcome->number != plain.outcome->number ||
      !std::ranges::is_permutation(step.outcome->items, plain.outcome->items)) {
    return broken(step.outcome, *plain.outcome, symptom, why);
  }
  for (const Method accessor : step.rules->accessors) {
    const Outcome* here = step.state.of(accessor);
    const Outcome* there = plain.state.of(accessor);
    if (here != nullptr && there != nullptr && !there->endedTheRun() && !endsAlike(*here, *there)) {
      return broken(here, *there, symptom, why);
    }
  }
  if (const std::optional<Method> differing = firstDisagreement(step.state, plain.state)) {
    return broken(step.state.of(*differing), *plain.state.of(*differing), symptom, why);
  }
  return held(plain.isGuess());
}

/// A rule for ties looks at the guess too, so where it leaves no choice, ties are compared as well.
EvilVerdict judgeIgnoresCase(const Step& step) {
  constexpr std::string_view kWhy =
      "That is what your code gives when every guess is a small letter.";
  const bool settlesEveryTie = std::ranges::any_of(step.rules->contract.ties, [](TieStep one) {
    return one != TieStep::Fewest && one != TieStep::Most;
  });
  return step.twin != nullptr && step.twin->tiedSoFar && settlesEveryTie
             ? compareWithTwin(step, "tie", kWhy)
             : sameAsPlainRun(step, kWhy);
}

}  // namespace

EvilVerdict sameAsPlainRun(const Step& step, std::string_view why) {
  // Code that breaks ties at random differs from itself; `tie-break` has that, if it is a bug.
  if (step.twin == nullptr || step.twin->tiedSoFar) return unjudged();
  return compareWithTwin(step, {}, why);
}

EvilCheck callOrder(const PreparedRules& rules) {
  return {
      .id = "call-order",
      .stage = Stage::Sharing,
      .title = "The game is the same whether or not anyone looks at it between guesses.",
      .explanation =
          "The methods that report on the game must not be needed to move it on. The "
          "same guesses are played with and without calls to them, and compared.",
      .judge =
          [](const Step& step) {
            return sameAsPlainRun(
                step,
                step.rules->accessors.size() == std::size(kAccessors) && !step.rules->hasStart
                    ? "That is what your code gives when the pattern, the words, the guesses "
                      "and the guesses left are each asked for once before every guess."
                    : "That is what your code gives when each method that reports on the game is "
                      "called once before every guess.");
          },
      .diagnoses =
          {
              {"needs-pattern-call", "do work in the pattern method that a guess relies on",
               "Your game works only if the pattern is asked for first. What does that method "
               "set up that the others need?",
               [](const Observation& seen) {
                 const int variant = seen.step.variant;
                 return seen.step.rules->has(Method::Pattern) &&
                        (!seen.broken || (variant != 0 && variant != kAccessorsTwice));
               }},
              {"looking-changes-the-game",
               "change the game in a method that should only report on it",
               "Asking twice gives another game than asking once. Only a guess may change a "
               "field.",
               [](const Observation& seen) { return !seen.broken || !seen.step.isStart(); }},
          },
      .use = {.reads = {Purpose::CallOrder},
              .lookIn = Method::Pattern,
              .applies = !rules.accessors.empty()}};
}

EvilCheck gamesIndependent(const PreparedRules& /*rules*/) {
  return {.id = "games-independent",
          .stage = Stage::Sharing,
          .title = "Managers share nothing with each other.",
          .explanation =
              "Two games, played in turns or one after the other, must each go as it does "
              "alone. When this fails, the other checks load the class anew for each game.",
          .judge =
              [](const Step& step) {
                return sameAsPlainRun(
                    step,
                    "Another manager had been made here; the expected value is what "
                    "your code gives when this one is alone.");
              },
          .diagnoses =
              {
                  {"shared-fields", "keep a game's state in fields that all managers share",
                   "One manager changes what another sees. Does a field belong to the class "
                   "(static) rather than to each object?",
                   [](const Observation& seen) {
                     // The first manager's construction comes before anything it could share.
                     return !seen.broken || !seen.step.isStart() || !seen.step.leads ||
                            (seen.step.variant == kInTurns && seen.step.outcome->returned());
                   }},
              },
          .use = {.reads = {Purpose::Independence}, .lookIn = Method::Construct}};
}

EvilCheck dictionaryUntouched(const PreparedRules& rules) {
  return {
      .id = "dictionary-untouched",
      .stage = Stage::Sharing,
      .title = "The caller's dictionary is neither changed nor relied on later.",
      .explanation =
          "The collection given to {the constructor} still holds the same words after a "
          "game, and emptying it after {the constructor} returns changes no game.",
      .judge = judgeDictionary,
      .diagnoses =
          {
              {"dictionary-kept", "keep using the caller's collection",
               "Your game changes when the caller edits its collection. Whose words are you "
               "using?",
               [](const Observation& seen) { return !seen.broken || seen.step.variant == 1; }},
              {"dictionary-changed", "edit the caller's collection",
               "You remove or reorder words in the collection you were given. Work on your own.",
               [](const Observation& seen) { return !seen.broken || seen.step.variant == 0; }},
          },
      .use = {.reads = {Purpose::Dictionary},
              .lookIn = Method::Construct,
              .ability = &Abilities::dictionary,
              .applies = !rules.readsFile() && !rules.contract.readOnlyDictionary}};
}

EvilCheck startsAfresh(const PreparedRules& rules) {
  return {
      .id = "starts-afresh",
      .stage = Stage::Sharing,
      .title = "Starting again on the same object gives a whole new game.",
      .explanation =
          "A second game on one object must go as it would on a new object, whether the "
          "first game was won, lost, left or refused.",
      .judge =
          [](const Step& step) {
            return step.leads
                       ? unjudged()
                       : sameAsPlainRun(
                             step,
                             "This is the object's second game; the expected value is what your "
                             "code gives in a first.");
          },
      .diagnoses = {{"old-guesses-kept", "keep the guesses of the last game",
                     "The new game remembers the old one's guesses. Which fields does a game "
                     "change, and is each of them reset?",
                     [](const Observation& seen) {
                       const Step& step = seen.step;
                       const bool refused = step.outcome->result == Result::Threw;
                       return !seen.broken ||
                              (step.isStart() ? step.state.guesses > step.twin->state.guesses
                                              : refused && step.state.guesses);
                     }},
                    {"old-game-kept", "carry something over from the last game",
                     "Something of the old game is still there. Which fields does a game change, "
                     "and is each of them reset?",
                     [](const Observation& seen) { return !seen.broken || !seen.step.leads; }}},
      .use = {.reads = {Purpose::Restart}, .lookIn = Method::Construct, .applies = rules.hasStart}};
}

EvilCheck ignoresCase(const PreparedRules& rules) {
  return {
      .id = "ignores-case",
      .stage = Stage::Guessing,
      .title = "A capital letter is the same guess as the small one.",
      .explanation =
          "The same game is played in small letters and with capitals, and must go the "
          "same way. After a, both a and A are repeats.",
      .judge = judgeIgnoresCase,
      .diagnoses = {{"capitals-differ", "use a guess in the case it came in",
                     "A capital goes another way than its small letter. Look at every place where "
                     "you use the guess: testing, remembering and searching.",
                     [](const Observation& seen) { return !seen.broken || !seen.step.isStart(); }}},
      .use = {.reads = {Purpose::Capitals},
              .lookIn = Method::Record,
              .applies = rules.contract.ignoresCase},
      .links = {// Code that breaks ties at random differs from itself.
                {.effect = Link::Forgive, .how = "tie", .cause = "tie-break"},
                {.effect = Link::Forgive, .how = "tie", .cause = "largest-family"}}};
}

EvilCheck dictionaryLayout(const PreparedRules& rules) {
  return {.id = "dictionary-layout",
          .stage = Stage::Starting,
          .title = "Any white space may separate the words of the dictionary file.",
          .explanation =
              "The same game is played on a file with one word to a line, and on one with several, "
              "between spaces and tabs. It must go the same way.",
          .judge =
              [](const Step& step) {
                return sameAsPlainRun(
                    step, "That is what your code gives when each word has a line to itself.");
              },
          .use = {.reads = {Purpose::Layout},
                  .lookIn = Method::Construct,
                  .applies = rules.contract.wordsShareLines}};
}

}  // namespace hangjury::evil
