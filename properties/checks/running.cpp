#include "properties/checks/checks.h"

namespace hangjury {
namespace {

/// The first call of a moment that is certainly legal and satisfies `matches`.
template <typename Matches>
const Outcome* findLegalCall(const Moment& moment, Matches matches) {
  if (moment.outcome->whileLoading) return matches(*moment.outcome) ? moment.outcome : nullptr;
  if (!moment.steady) return nullptr;
  if (matches(*moment.outcome)) return moment.outcome;
  if (!moment.outcome->returned() || moment.isHollow()) return nullptr;
  for (const Method accessor : kAccessors) {
    const Outcome* call = moment.state.of(accessor);
    const bool legal = accessor != Method::Pattern || !moment.candidates.empty();
    if (call != nullptr && legal && matches(*call)) return call;
  }
  return nullptr;
}

/// What right but slow or wasteful code does in a heavy game.
bool isOverwhelmed(const Outcome& call) {
  return !call.whileLoading && (call.result == Result::Hung || call.exhausted());
}

Verdict judgeLargeDictionary(const Moment& moment) {
  if (!isHeavy(*moment.setup)) return unjudged();
  if (const Outcome* call = findLegalCall(moment, isOverwhelmed)) {
    return broken(call, returnsNormally(), {},
                  "Small games finish, so look for work that grows quickly with the number or the "
                  "length of the words: a loop over all the words inside another, or a deep "
                  "recursion.");
  }
  const bool finished =
      moment.next == nullptr && !moment.isStart() && !moment.outcome->endedTheRun();
  return isLarge(*moment.setup) && finished ? held() : unjudged();
}

Verdict breachOfCleanRunning(const Moment& moment, const Outcome* call) {
  const bool inConstructor = call == moment.outcome && moment.isStart();
  const auto breach = [&](std::string_view symptom, std::string_view why) {
    return broken(call, returnsNormally(), inConstructor ? "constructor" : symptom, why);
  };
  if (call->readInput) {
    return breach("input",
                  "Only the game's driver reads the keyboard; this call would wait for "
                  "the player, or take their next guess.");
  }
  if (call->result == Result::Hung) {
    const bool ofSet =
        call == moment.state.of(Method::Words) || call == moment.state.of(Method::Guesses);
    return breach("hang", ofSet ? "The returned set's iterator counts as part of the call." : "");
  }
  if (call->result == Result::Died) return breach("died", "A method must return to its caller.");
  if (call->threw(Thrown::StackOverflow)) {
    return breach("stack",
                  "The stack overflowed: look for a method that calls itself without end.");
  }
  if (call->threw(Thrown::OutOfMemory)) {
    return breach("memory",
                  "It ran out of memory or threads: look for something that grows "
                  "without end.");
  }
  return breach("threw", "This call is legal, so it must not throw.");
}

Verdict judgeRunsCleanly(const Moment& moment) {
  const bool heavy = isHeavy(*moment.setup);
  const Outcome* call = findLegalCall(moment, [&](const Outcome& outcome) {
    return outcome.readInput || (!outcome.returned() && !(heavy && isOverwhelmed(outcome)));
  });
  if (call == nullptr) return moment.isStep() ? held(moment.isGuess()) : unjudged();
  // What the constructor throws, and how it ends at an edge, is for `constructor-accepts`.
  if (call == moment.outcome && moment.isStart() && !call->whileLoading && !call->readInput) {
    const bool edge = moment.setup->max == 0 || moment.startingWords.empty();
    if (edge || !(call->endedTheRun() || call->exhausted())) return unjudged();
  }
  return breachOfCleanRunning(moment, call);
}

/// Whether the breach, if this is one, is an exception with one of these phrases in its text.
bool throwsOnly(const Case& seen, std::initializer_list<std::string_view> phrases) {
  if (!seen.broken) return true;
  const Outcome& call = *judgeRunsCleanly(seen.moment).breach->at;
  return call.result == Result::Threw && std::ranges::any_of(phrases, [&](std::string_view phrase) {
           return call.text.find(phrase) != std::string::npos;
         });
}

}  // namespace

Check largeDictionary() {
  return {.id = "large-dictionary",
          .title = "Games on a full-size dictionary finish in time.",
          .explanation =
              "Games on 127,000 words must finish inside the time budget, which ordinary "
              "code meets many times over. Code that is right, but too slow for many words "
              "or long ones, loses this check and no other.",
          .judge = judgeLargeDictionary,
          .lookIn = Method::Record};
}

Check runsCleanly() {
  return {.id = "runs-cleanly",
          .title = "No legal call hangs, crashes, exits or throws.",
          .explanation =
              "Every call that the rules allow must return: without an endless loop, an "
              "unexpected exception, running out of memory, waiting for the keyboard or "
              "ending the program. The other checks judge whatever can still be played.",
          .judge = judgeRunsCleanly,
          .diagnoses = {
              {"last-guess-refused", "refuse the last guess",
               "You end the game one guess early. May the player guess with 1 guess left?",
               [](const Case& seen) {
                 const Moment& moment = seen.moment;
                 return !moment.isStart() && moment.previous->state.left == 1
                            ? moment.outcome->threw(Thrown::BadState)
                            : !seen.broken;
               }},
              {"set-changed-while-looping", "change a collection while looping over it",
               "A loop cannot go on once its collection has been changed under it. Could you build "
               "a new one?",
               [](const Case& seen) {
                 return throwsOnly(seen, {"ConcurrentModification", "during iteration"});
               }},
              {"null-used", "use a reference that is still null",
               "Something is used before it has been made. Look at the line named: where should it "
               "get its value, and does a local variable hide a field?",
               [](const Case& seen) {
                 return throwsOnly(seen, {"NullPointer", "'NoneType'"});
               }},
              {"index-out-of-range", "read past the end of a string or array",
               "An index is too large or negative. A word and its spaced pattern do not have the "
               "same length.",
               [](const Case& seen) {
                 return throwsOnly(seen, {"IndexOutOfBounds", "IndexError"});
               }},
          }};
}

}  // namespace hangjury
