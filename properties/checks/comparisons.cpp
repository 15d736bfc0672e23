#include <algorithm>

#include "properties/checks/checks.h"

namespace hangjury {
namespace {

bool endsAlike(const Outcome& one, const Outcome& other) {
  return one.result == other.result && one.thrown == other.thrown;
}

Verdict judgeDictionary(const Moment& moment) {
  const Outcome* read = moment.state.dictionary;
  if (moment.variant == 1) {
    return sameAsPlainRun(moment,
                          "That is what your code gives when the caller leaves its "
                          "collection alone.");
  }
  if (read == nullptr || !read->returned()) return unjudged();
  Words given = *moment.setup->dictionary;
  Words found = read->items;
  if (moment.setup->collection != Collection::List) {
    std::ranges::sort(found);
    std::ranges::sort(given);
    given.erase(std::unique(given.begin(), given.end()), given.end());
  }
  if (found == given) return held(!moment.isStart());
  return broken(read, returnsWords({given.begin(), given.end()}), "changed",
                "The collection belongs to the caller, who may use it for the next game.");
}

}  // namespace

Verdict sameAsPlainRun(const Moment& moment, std::string_view why) {
  // Code that breaks ties at random differs from itself; `tie-break` has that, if it is a bug.
  if (moment.twin == nullptr || moment.twin->tiedSoFar) return unjudged();
  const Moment& plain = *moment.twin;
  if (plain.outcome->endedTheRun()) return unjudged();
  if (!endsAlike(*moment.outcome, *plain.outcome) ||
      moment.outcome->number != plain.outcome->number) {
    return broken(moment.outcome, *plain.outcome, {}, why);
  }
  for (const Method accessor : kAccessors) {
    const Outcome* here = moment.state.of(accessor);
    const Outcome* there = plain.state.of(accessor);
    if (here != nullptr && there != nullptr && !there->endedTheRun() && !endsAlike(*here, *there)) {
      return broken(here, *there, {}, why);
    }
  }
  if (const std::optional<Method> differing = firstDisagreement(moment.state, plain.state)) {
    return broken(moment.state.of(*differing), *plain.state.of(*differing), {}, why);
  }
  return held(plain.isGuess());
}

Check callOrder() {
  return {
      .id = "call-order",
      .title = "The game is the same whether or not anyone looks at it between guesses.",
      .explanation =
          "The methods that report on the game must not be needed to move it on. The "
          "same guesses are played with and without calls to them, and compared.",
      .judge =
          [](const Moment& moment) {
            return sameAsPlainRun(
                moment,
                "That is what your code gives when the pattern, the words, the guesses and the "
                "guesses left are each asked for once before every guess.");
          },
      .diagnoses =
          {
              {"needs-pattern-call", "do work in the pattern method that a guess relies on",
               "Your game works only if the pattern is asked for first. What does that method "
               "set up "
               "that the others need?",
               [](const Case& seen) {
                 const int variant = seen.moment.variant;
                 return !seen.broken || (variant != static_cast<int>(Method::Pattern) &&
                                         variant != kAccessorsTwice);
               }},
              {"looking-changes-the-game",
               "change the game in a method that should only report on it",
               "Asking twice gives another game than asking once. Only a guess may change a field.",
               [](const Case& seen) { return !seen.broken || !seen.moment.isStart(); }},
          },
      .reads = {Purpose::CallOrder},
      .lookIn = Method::Pattern};
}

Check gamesIndependent() {
  return {
      .id = "games-independent",
      .title = "Managers share nothing with each other.",
      .explanation =
          "Two games, played in turns or one after the other, must each go as it does "
          "alone. When this fails, the other checks load the class anew for each game.",
      .judge =
          [](const Moment& moment) {
            return sameAsPlainRun(moment,
                                  "Another manager had been made here; the expected value is what "
                                  "your code gives when this one is alone.");
          },
      .diagnoses =
          {
              {"shared-fields", "keep a game's state in fields that all managers share",
               "One manager changes what another sees. Does a field belong to the class (static) "
               "rather than to each object?",
               [](const Case& seen) {
                 // The first manager's construction comes before anything it could share.
                 return !seen.broken || !seen.moment.isStart() || !seen.moment.leads;
               }},
          },
      .reads = {Purpose::Independence},
      .lookIn = Method::Construct};
}

Check dictionaryUntouched() {
  return {
      .id = "dictionary-untouched",
      .title = "The caller's dictionary is neither changed nor relied on later.",
      .explanation =
          "The collection given to the constructor still holds the same words after a "
          "game, and emptying it after the constructor returns changes no game.",
      .judge = judgeDictionary,
      .diagnoses =
          {
              {"dictionary-kept", "keep using the caller's collection",
               "Your game changes when the caller edits its collection. Whose words are you using?",
               [](const Case& seen) { return !seen.broken || seen.moment.variant == 1; }},
              {"dictionary-changed", "edit the caller's collection",
               "You remove or reorder words in the collection you were given. Work on your own.",
               [](const Case& seen) { return !seen.broken || seen.moment.variant == 0; }},
          },
      .reads = {Purpose::Dictionary},
      .lookIn = Method::Construct,
      .ability = &Abilities::dictionary};
}

}  // namespace hangjury
