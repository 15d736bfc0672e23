#include "properties/checks/checks.h"

namespace hangjury {
namespace {

bool isBadState(const Moment& moment) { return moment.noGuessLeft || moment.noWord; }

Verdict judgeRecordState(const Moment& moment) {
  if (!isBadState(moment) || moment.repeat) return unjudged();
  return moment.noWord
             ? expectRefusal(moment.outcome, Thrown::BadState, "no-word", "No word is possible.")
             : expectRefusal(moment.outcome, Thrown::BadState, "no-guess-left",
                             "No guess is left.");
}

/// Whether only the test for no words works; `below` is what then happens under zero guesses.
bool playsOnAtZero(const Case& seen, bool refusesBelow) {
  const Moment& guess = seen.moment;
  if (guess.noWord) return !seen.broken;
  if (!guess.outcome->returned()) return false;
  const bool seesBelow = guess.state.left.value_or(0) < 0 && guess.next != nullptr;
  return !seesBelow || guess.next->outcome->threw(Thrown::BadState) == refusesBelow;
}

Verdict judgeRecordRepeat(const Moment& moment) {
  if (!moment.repeat || isBadState(moment)) return unjudged();
  return expectRefusal(moment.outcome, Thrown::BadArgument, {}, "That letter was already guessed.");
}

bool letsThrough(const Case& seen, bool condition) {
  return condition ? seen.moment.outcome->returned() : !seen.broken;
}

bool repeatsAHit(const Moment& repeat) {
  return repeat.previous->candidates.front().find(repeat.letter) != std::string_view::npos;
}

Verdict judgeExceptionOrder(const Moment& moment) {
  if (!moment.repeat || !isBadState(moment)) return unjudged();
  return expectRefusal(moment.outcome, Thrown::BadState, {},
                       "The letter is a repeat, but no guess is left, and that comes first.");
}

Verdict judgeHarmless(const Moment& moment) {
  if (moment.twin != nullptr) {
    // A repeat that was not refused is for `record-repeat` to report.
    for (const Moment* earlier = &moment; !earlier->isStart(); earlier = earlier->previous) {
      if (earlier->letter == earlier->previous->letter &&
          earlier->outcome->result != Result::Threw) {
        return unjudged();
      }
    }
    if (moment.isStart() || moment.previous->isStart() ||
        moment.letter == moment.previous->letter) {
      return unjudged();
    }
    return sameAsPlainRun(moment, "That is what your code gives without the refused call.");
  }
  if (moment.isStart() || !moment.mustRefuse() || moment.outcome->result != Result::Threw) {
    return unjudged();
  }
  // A crash where a refusal was due is for that refusal's check to report.
  if (!moment.outcome->threw(Thrown::BadArgument) && !moment.outcome->threw(Thrown::BadState)) {
    return unjudged();
  }
  const State& before = moment.previous->state;
  const std::optional<Method> changed = firstDisagreement(moment.state, before);
  if (!changed) return held();
  return broken(moment.state.of(*changed), *before.of(*changed), {},
                "The last guess was refused, so nothing may change.");
}

/// What a refused call changed, seen at once or, in a comparison, a guess later.
std::optional<Method> changedByRefusal(const Moment& moment) {
  return firstDisagreement(moment.state, (moment.twin ? moment.twin : moment.previous)->state);
}

}  // namespace

Check recordState() {
  return {
      .id = "record-state",
      .title = "A guess is refused when no guess is left, and when no word is possible.",
      .explanation =
          "In both cases the game cannot go on, and a new letter must be refused with "
          "the exception for a bad state.",
      .judge = judgeRecordState,
      .diagnoses =
          {
              {"state-wrong-exception", "refuse with the argument exception when the game is over",
               "You notice that the game cannot go on, but the letter is not at fault: the state "
               "is.",
               [](const Case& seen) {
                 return !seen.broken || seen.moment.outcome->threw(Thrown::BadArgument);
               }},
              {"state-not-tested", "test neither the guesses left nor the words",
               "A guess is never refused. In which two situations can the game not go on?",
               [](const Case& seen) {
                 return seen.moment.outcome->returned() ||
                        (seen.moment.noWord && seen.moment.outcome->threw(Thrown::Other));
               }},
              {"guesses-left-not-tested", "do not test whether a guess is left",
               "Your game goes on however many guesses were wrong.",
               [](const Case& seen) { return playsOnAtZero(seen, false); }},
              {"refuses-one-guess-late", "refuse only once the count is below zero",
               "You refuse one guess too late. May the player guess with 0 guesses left?",
               [](const Case& seen) { return playsOnAtZero(seen, true); }},
              {"maximum-tested", "test the maximum, which never changes",
               "You refuse only when the game began with 0 guesses. Which value does your test "
               "read?",
               [](const Case& seen) {
                 return letsThrough(seen, !seen.moment.noWord && seen.moment.setup->max > 0);
               }},
              {"no-words-not-tested", "do not test whether a word is possible",
               "You test the guesses left, but go on when there are no words.",
               [](const Case& seen) {
                 return seen.broken == !seen.moment.noGuessLeft &&
                        !seen.moment.outcome->endedTheRun();
               }},
              {"both-must-run-out", "refuse only when guesses and words have both run out",
               "Either one ends the game. Look at how your two tests are joined.",
               [](const Case& seen) {
                 return seen.broken == !(seen.moment.noGuessLeft && seen.moment.noWord);
               }},
          },
      .needs = {"guesses-left"}};
}

Check recordRepeat() {
  return {
      .id = "record-repeat",
      .title = "A letter that was already guessed is refused.",
      .explanation =
          "A repeat throws the exception for bad arguments, whether the letter hit or "
          "missed, and at any point of a game that is still going.",
      .judge = judgeRecordRepeat,
      .diagnoses =
          {
              {"repeats-not-tested", "accept a repeated letter",
               "A repeat is never refused. What do you know about the letters guessed so far?",
               [](const Case& seen) { return letsThrough(seen, true); }},
              {"repeat-with-one-guess-left", "accept a repeat when one guess is left",
               "A repeat gets through when exactly one guess is left. Does your test need the "
               "count?",
               [](const Case& seen) {
                 return letsThrough(seen, seen.moment.previous->state.left == 1);
               }},
              {"repeated-hits-allowed", "refuse only repeated misses",
               "A letter that hit can be guessed again. Where do you look for earlier guesses?",
               [](const Case& seen) { return letsThrough(seen, repeatsAHit(seen.moment)); }},
              {"repeated-misses-allowed", "refuse only repeated hits",
               "A letter that missed can be guessed again. Where do you look for earlier guesses?",
               [](const Case& seen) { return letsThrough(seen, !repeatsAHit(seen.moment)); }},
              {"only-last-guess-remembered", "refuse only a repeat of the latest guess",
               "An older guess can be made again. Every earlier guess counts.",
               [](const Case& seen) {
                 return letsThrough(seen, seen.moment.letter != seen.moment.accepted.back());
               }},
              {"repeat-wrong-exception", "refuse a repeat with the state exception",
               "You notice the repeat, but the game can go on: it is the letter that is at fault.",
               [](const Case& seen) { return seen.moment.outcome->threw(Thrown::BadState); }},
          },
      .needs = {"largest-family", "guesses-left"}};
}

Check exceptionOrder() {
  return {
      .id = "exception-order",
      .title = "When the game is over and the letter is a repeat, the state exception wins.",
      .explanation = "Both reasons to refuse apply, and the rule puts the state of the game first.",
      .judge = judgeExceptionOrder,
      .diagnoses =
          {
              {"repeat-tested-first", "test for a repeat before the state",
               "Both of your tests work. Which one runs first?",
               [](const Case& seen) { return seen.moment.outcome->threw(Thrown::BadArgument); }},
          },
      .needs = {"guesses-left", "largest-family", "record-state"}};
}

Check rejectedCallHarmless() {
  return {.id = "rejected-call-harmless",
          .title = "A refused guess changes nothing.",
          .explanation =
              "After the exception, the words, the pattern, the guesses and the guesses "
              "left are as before, and the game goes on as if the call had not been made.",
          .judge = judgeHarmless,
          .diagnoses =
              {
                  {"refused-guess-recorded", "remember a guess before testing it",
                   "The refused letter joins the guesses. Test first, then change things.",
                   [](const Case& seen) {
                     return !seen.broken || changedByRefusal(seen.moment) == Method::Guesses;
                   }},
                  {"refused-guess-costs", "charge for a refused guess",
                   "The refused call costs a guess. Test first, then change things.",
                   [](const Case& seen) {
                     // The charge may use up the last guess, and so have the next one refused.
                     return !seen.broken || changedByRefusal(seen.moment) == Method::GuessesLeft ||
                            (seen.moment.twin && seen.moment.outcome->threw(Thrown::BadState));
                   }},
              },
          .reads = {Purpose::Steps, Purpose::Refusals},
          .needs = {"record-state", "record-repeat"}};
}

}  // namespace hangjury
