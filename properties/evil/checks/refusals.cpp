#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

bool isBadState(const Step& step) { return step.noGuessLeft || step.noWord; }

bool judgesNoGuessLeft(const PreparedRules& rules) {
  return rules.hasMax && !rules.isOpen(Situation::NoGuessLeft);
}

bool judgesNoWord(const PreparedRules& rules) {
  return rules.accepts(Situation::NoWord) && !rules.isOpen(Situation::GuessWithoutWords);
}

/// "A guess is refused when no guess is left, and when no word is possible."
std::string recordStateTitle(const PreparedRules& rules) {
  std::string title;
  const char* lastVerb = "";
  const auto add = [&](bool judged, Situation situation, const std::string& when) {
    if (!judged) return;
    const char* verb = rules.refuses(situation) ? "is refused " : "throws nothing ";
    title += (title.empty() ? "A guess " : ", and ") +
             std::string(std::string_view(verb) == lastVerb ? "" : verb) + when;
    lastVerb = verb;
  };
  add(judgesNoGuessLeft(rules), Situation::NoGuessLeft, "when no guess is left");
  add(judgesNoWord(rules), Situation::GuessWithoutWords, "when no word is possible");
  return title.empty() ? "A guess is refused when the game cannot go on." : title + ".";
}

bool refusesBothStates(const PreparedRules& rules) {
  const Response usual{Response::Refuse, {"bad-state"}};
  return judgesNoGuessLeft(rules) && judgesNoWord(rules) &&
         rules.responseTo(Situation::NoGuessLeft) == usual &&
         rules.responseTo(Situation::GuessWithoutWords) == usual;
}

EvilVerdict judgeRecordState(const Step& step) {
  if (!isBadState(step) || step.repeat) return unjudged();
  if (step.due.kind == Response::Accept && step.outcome->threw(Thrown::Other)) {
    return broken(step.outcome, returnsNormally(), "crashed",
                  "This course wants no exception when the game is over.");
  }
  return step.noWord ? expectResponse(step.outcome, step.due, "no-word", "No word is possible.")
                     : expectResponse(step.outcome, step.due, "no-guess-left", "No guess is left.");
}

/// Whether only the test for no words works; `below` is what then happens under zero guesses.
bool playsOnAtZero(const Observation& seen, bool refusesBelow) {
  const Step& guess = seen.step;
  if (guess.noWord) return !seen.broken;
  if (!guess.outcome->returned()) return false;
  const bool seesBelow = guess.state.left.value_or(0) < 0 && guess.next != nullptr;
  return !seesBelow || guess.next->outcome->threw(Thrown::BadState) == refusesBelow;
}

EvilVerdict judgeRecordRepeat(const Step& step) {
  if (!step.repeat || isBadState(step)) return unjudged();
  return expectResponse(step.outcome, step.due, {}, "That letter was already guessed.");
}

std::string repeatException(const PreparedRules& rules) {
  const std::string names = join(rules.responseTo(Situation::Repeat).exceptions, " or ");
  return names.empty()
             ? "nothing"
             : replaceAll(replaceAll(names, "bad-argument", "the exception for bad arguments"),
                          "bad-state", "the exception for a bad state");
}

bool letsThrough(const Observation& seen, bool condition) {
  return condition ? seen.step.outcome->returned() : !seen.broken;
}

bool repeatsAHit(const Step& repeat) {
  return repeat.previous->candidates.front().find(repeat.letter) != std::string_view::npos;
}

EvilVerdict judgeExceptionOrder(const Step& step) {
  if (!step.repeat || !isBadState(step)) return unjudged();
  return expectResponse(step.outcome, step.due, {},
                        "The letter is a repeat, but no guess is left, and that comes first.");
}

EvilVerdict judgeHarmless(const Step& step) {
  if (step.twin != nullptr) {
    // A repeat that was not refused is for `record-repeat` to report.
    for (const Step* earlier = &step; !earlier->isStart(); earlier = earlier->previous) {
      if (earlier->letter == earlier->previous->letter &&
          earlier->outcome->result != Result::Threw) {
        return unjudged();
      }
    }
    if (step.isStart() || step.previous->isStart() || step.letter == step.previous->letter) {
      return unjudged();
    }
    return sameAsPlainRun(step, "That is what your code gives without the refused call.");
  }
  if (step.isStart() || !step.isIrregular() || step.outcome->result != Result::Threw) {
    return unjudged();
  }
  // A crash where a refusal was due is for that refusal's check to report.
  if (step.due.kind != Response::Refuse ||
      (!step.outcome->threw(Thrown::BadArgument) && !step.outcome->threw(Thrown::BadState) &&
       !threwOneOf(step.due, *step.outcome))) {
    return unjudged();
  }
  const State& before = step.previous->state;
  const std::optional<Method> changed = firstDisagreement(step.state, before);
  if (!changed) return held();
  return broken(step.state.of(*changed), *before.of(*changed), {},
                "The last guess was refused, so nothing may change.");
}

/// What a refused call changed, seen at once or, in a comparison, a guess later.
std::optional<Method> changedByRefusal(const Step& step) {
  return firstDisagreement(step.state, (step.twin ? step.twin : step.previous)->state);
}

}  // namespace

EvilCheck recordState(const PreparedRules& rules) {
  EvilCheck check{
      .id = "record-state",
      .stage = Stage::Refusing,
      .title = recordStateTitle(rules),
      .explanation =
          "In both cases the game cannot go on, and a new letter must be refused with "
          "the exception for a bad state.",
      .judge = judgeRecordState,
      .diagnoses =
          {
              {"state-wrong-exception", "refuse with the argument exception when the game is over",
               "You notice that the game cannot go on, but the letter is not at fault: the "
               "state is.",
               [](const Observation& seen) {
                 return !seen.broken || seen.step.outcome->threw(Thrown::BadArgument);
               }},
              {"state-not-tested", "test neither the guesses left nor the words",
               "A guess is never refused. In which two situations can the game not go on?",
               [](const Observation& seen) {
                 return seen.step.outcome->returned() ||
                        (seen.step.noWord && seen.step.outcome->threw(Thrown::Other));
               }},
              {"guesses-left-not-tested", "do not test whether a guess is left",
               "Your game goes on however many guesses were wrong.",
               [](const Observation& seen) { return playsOnAtZero(seen, false); }},
              {"refuses-one-guess-late", "refuse only once the count is below zero",
               "You refuse one guess too late. May the player guess with 0 guesses left?",
               [](const Observation& seen) { return playsOnAtZero(seen, true); }},
              {"maximum-tested", "test the maximum, which never changes",
               "You refuse only when the game began with 0 guesses. Which value does your "
               "test read?",
               [](const Observation& seen) {
                 return letsThrough(seen, !seen.step.noWord && seen.step.setup->max > 0);
               }},
              {"no-words-not-tested", "do not test whether a word is possible",
               "You test the guesses left, but go on when there are no words.",
               [](const Observation& seen) {
                 return seen.broken == !seen.step.noGuessLeft && !seen.step.outcome->endedTheRun();
               }},
              {"both-must-run-out", "refuse only when guesses and words have both run out",
               "Either one ends the game. Look at how your two tests are joined.",
               [](const Observation& seen) {
                 return seen.broken == !(seen.step.noGuessLeft && seen.step.noWord);
               }},
          },
      .needs = {"guesses-left"},
      .use = {.applies = judgesNoGuessLeft(rules) || judgesNoWord(rules)},
      .links = {{.effect = Link::Forgive, .how = "crashed", .cause = "runs-cleanly"},
                {.effect = Link::Forgive,
                 .how = "crashed",
                 .cause = "largest-family",
                 .causeHow = "no-word-left"}}};
  if (refusesBothStates(rules)) return check;

  check.explanation =
      "The game cannot go on, and the course says what a further guess must then do.";
  check.diagnoses = {
      {"late-guess-refused", "refuse a guess that the course allows",
       "You throw when the game is over. In this course it is the caller who decides "
       "when to stop.",
       [](const Observation& seen) {
         return !seen.broken || seen.step.due.kind == Response::Accept;
       }},
      {"late-guess-allowed", "allow a guess that the course refuses",
       "Your game goes on when it is over. In which situations can it not go on?",
       [](const Observation& seen) { return !seen.broken || seen.step.outcome->returned(); }}};
  return check;
}

EvilCheck recordRepeat(const PreparedRules& rules) {
  return {
      .id = "record-repeat",
      .stage = Stage::Refusing,
      .title = rules.accepts(Situation::Repeat)
                   ? "A letter that was already guessed throws nothing."
                   : "A letter that was already guessed is refused.",
      .explanation = "A repeat throws " + repeatException(rules) +
                     ", whether the letter hit or missed, and at any point of a game that is still "
                     "going.",
      .judge = judgeRecordRepeat,
      .diagnoses =
          {
              {"repeats-not-tested", "accept a repeated letter",
               "A repeat is never refused. What do you know about the letters guessed so far?",
               [](const Observation& seen) { return letsThrough(seen, true); }},
              {"repeat-with-one-guess-left", "accept a repeat when one guess is left",
               "A repeat gets through when exactly one guess is left. Does your test need the "
               "count?",
               [](const Observation& seen) {
                 return letsThrough(seen, seen.step.previous->state.left == 1);
               }},
              {"repeated-hits-allowed", "refuse only repeated misses",
               "A letter that hit can be guessed again. Where do you look for earlier guesses?",
               [](const Observation& seen) { return letsThrough(seen, repeatsAHit(seen.step)); }},
              {"repeated-misses-allowed", "refuse only repeated hits",
               "A letter that missed can be guessed again. Where do you look for earlier "
               "guesses?",
               [](const Observation& seen) { return letsThrough(seen, !repeatsAHit(seen.step)); }},
              {"only-last-guess-remembered", "refuse only a repeat of the latest guess",
               "An older guess can be made again. Every earlier guess counts.",
               [](const Observation& seen) {
                 return letsThrough(seen, seen.step.letter != seen.step.accepted.back());
               }},
              {"repeat-wrong-exception", "refuse a repeat with the state exception",
               "You notice the repeat, but the game can go on: it is the letter that is at "
               "fault.",
               [](const Observation& seen) { return seen.step.outcome->threw(Thrown::BadState); }},
              {"repeat-other-exception", "refuse a repeat with another exception",
               "You notice the repeat, but throw another exception than the course names.",
               [](const Observation& seen) {
                 return seen.step.due.kind == Response::Refuse &&
                        seen.step.outcome->threw(Thrown::BadArgument);
               }},
          },
      .needs = {"largest-family", "guesses-left"},
      .use = {.applies = !rules.isOpen(Situation::Repeat)},
      .links = {{.effect = Link::Fold,
                 .how = "repeated-hits-allowed",
                 .cause = "guesses-recorded",
                 .causeHow = "only-misses-recorded"},
                {.effect = Link::Fold,
                 .how = "repeated-misses-allowed",
                 .cause = "guesses-recorded",
                 .causeHow = "only-hits-recorded"},
                {.effect = Link::Fold,
                 .how = "repeats-not-tested",
                 .cause = "guesses-recorded",
                 .causeHow = "guesses-never-recorded"}}};
}

EvilCheck exceptionOrder(const PreparedRules& rules) {
  return {.id = "exception-order",
          .stage = Stage::Refusing,
          .title = "When the game is over and the letter is a repeat, " +
                   std::string(rules.contract.responses.contains(Situation::RepeatWhenOver)
                                   ? "the course's exception for that is thrown."
                                   : "the state exception wins."),
          .explanation = "Both reasons to refuse apply, and the rule says which comes first.",
          .judge = judgeExceptionOrder,
          .diagnoses =
              {
                  {"repeat-tested-first", "test for a repeat before the state",
                   "Both of your tests work. Which one runs first?",
                   [](const Observation& seen) {
                     return seen.step.outcome->threw(Thrown::BadArgument);
                   }},
              },
          .needs = {"guesses-left", "largest-family", "record-state"},
          .use = {.applies = rules.hasMax && rules.refuses(Situation::RepeatWhenOver) &&
                             rules.refuses(Situation::Repeat)},
          .links = {{.effect = Link::Block, .cause = "record-state", .causeHow = "no-guess-left"}}};
}

EvilCheck rejectedCallHarmless(const PreparedRules& rules) {
  return {
      .id = "rejected-call-harmless",
      .stage = Stage::Refusing,
      .title = "A refused guess changes nothing.",
      .explanation =
          "After the exception, the words, the pattern, the guesses and the guesses left "
          "are as before, and the game goes on as if the call had not been made.",
      .judge = judgeHarmless,
      .diagnoses =
          {
              {"refused-guess-recorded", "remember a guess before testing it",
               "The refused letter joins the guesses. Test first, then change things.",
               [](const Observation& seen) {
                 return !seen.broken || changedByRefusal(seen.step) == Method::Guesses;
               }},
              {"refused-guess-costs", "charge for a refused guess",
               "The refused call costs a guess. Test first, then change things.",
               [](const Observation& seen) {
                 // The charge may use up the last guess, and so have the next one refused.
                 return !seen.broken || changedByRefusal(seen.step) == Method::GuessesLeft ||
                        (seen.step.twin && seen.step.outcome->threw(Thrown::BadState));
               }},
          },
      .needs = {"record-state", "record-repeat"},
      .use = {.reads = {Purpose::Steps, Purpose::Refusals},
              .applies = rules.refuses(Situation::Repeat) ||
                         (rules.hasMax && rules.refuses(Situation::NoGuessLeft) &&
                          !rules.accessors.empty())},
      .links = {
          {.effect = Link::Block, .cause = "call-order", .causeHow = "looking-changes-the-game"}}};
}

}  // namespace hangjury::evil
