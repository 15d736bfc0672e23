#include <algorithm>

#include "properties/evil/checks/check.h"
#include "properties/evil/checks/mishaps.h"

namespace hangjury::evil {
namespace {

/// The first call of a step that is certainly legal and satisfies `matches`.
template <typename Matches>
const Outcome* findLegalCall(const Step& step, Matches matches) {
  if (step.outcome->whileLoading) return matches(*step.outcome) ? step.outcome : nullptr;
  if (!step.steady) return nullptr;
  if (matches(*step.outcome)) return step.outcome;
  if (!step.outcome->returned() || step.lacksItsSets()) return nullptr;
  for (const Method accessor : step.rules->accessors) {
    const Outcome* call = step.state.of(accessor);
    const bool legal =
        (accessor != Method::Pattern && accessor != Method::AnyWord) || !step.candidates.empty();
    if (call != nullptr && legal && matches(*call)) return call;
  }
  for (const Query& query : step.state.queries) {
    if (matches(*query.outcome)) return query.outcome;
  }
  return nullptr;
}

/// Whether the call is of a member that has a check to itself, which reports any way it fails.
bool hasOwnCheck(const Step& step, const Outcome& call) {
  return &call == step.state.of(Method::AnyWord) ||
         std::ranges::count(step.state.queries, &call, &Query::outcome) > 0;
}

EvilVerdict judgeLargeDictionary(const Step& step) {
  if (!isHeavy(*step.setup)) return unjudged();
  const auto overwhelmed = [&](const Outcome& call) { return step.isOverwhelmedAt(call); };
  if (const Outcome* call = findLegalCall(step, overwhelmed)) {
    return broken(call, returnsNormally(), {},
                  "Small games finish, so look for work that grows quickly with the number or the "
                  "length of the words: a loop over all the words inside another, or a deep "
                  "recursion.");
  }
  const bool finished = step.next == nullptr && !step.isStart() && !step.outcome->endedTheRun();
  return isLarge(*step.setup) && finished ? held() : unjudged();
}

EvilVerdict breachOfCleanRunning(const Step& step, const Outcome* call) {
  const bool inConstructor = call == step.outcome && step.isStart();
  const auto breach = [&](std::string_view symptom, std::string_view why) {
    const Mishap* mishap = call->readInput ? nullptr : mishapIn(*call);
    return broken(call, returnsNormally(),
                  inConstructor       ? "constructor"
                  : mishap != nullptr ? mishap->id
                                      : symptom,
                  why);
  };
  if (call->readInput) {
    return breach("input",
                  "Only the game's driver reads the keyboard; this call would wait for "
                  "the player, or take their next guess.");
  }
  if (call->result == Result::Hung) {
    const bool ofSet = (call == step.state.of(Method::Words) && call != step.outcome) ||
                       call == step.state.of(Method::Guesses);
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

EvilVerdict judgeRunsCleanly(const Step& step) {
  const Outcome* call = findLegalCall(step, [&](const Outcome& outcome) {
    return outcome.readInput ||
           (!outcome.returned() && !step.isOverwhelmedAt(outcome) && !hasOwnCheck(step, outcome));
  });
  if (call == nullptr) return step.isJudged() ? held(step.isGuess()) : unjudged();
  // What the constructor throws, and how it ends at an edge, is for `constructor-accepts`.
  if (call == step.outcome && step.isStart() && !call->whileLoading && !call->readInput) {
    const bool edge = step.setup->max == 0 || step.startingWords.empty();
    if (edge || !(call->endedTheRun() || call->exhausted())) return unjudged();
  }
  return breachOfCleanRunning(step, call);
}

}  // namespace

EvilCheck largeDictionary(const PreparedRules& /*rules*/) {
  return {
      .id = "large-dictionary",
      .stage = Stage::Guessing,
      .title = "Games on a full-size dictionary finish in time.",
      .explanation =
          "Games on 127,000 words must finish inside the time budget, which ordinary "
          "code meets many times over. Code that is right, but too slow for many words "
          "or long ones, loses this check and no other.",
      .judge = judgeLargeDictionary,
      .use = {.lookIn = Method::Record},
      .links = {{.effect = Link::Block, .cause = "runs-cleanly", .causeHow = "hang"},
                {.effect = Link::Block, .cause = "runs-cleanly", .causeHow = "endless-loop"},
                {.effect = Link::Block, .cause = "runs-cleanly", .causeHow = "endless-recursion"},
                {.effect = Link::Block, .cause = "runs-cleanly", .causeHow = "memory"},
                {.effect = Link::Block, .cause = "runs-cleanly", .causeHow = "stack"}}};
}

EvilCheck runsCleanly(const PreparedRules& /*rules*/) {
  EvilCheck check{
      .id = "runs-cleanly",
      .stage = Stage::Guessing,
      .title = "No legal call hangs, crashes, exits or throws.",
      .explanation =
          "Every call that the rules allow must return: without an endless loop, an "
          "unexpected exception, running out of memory, waiting for the keyboard or "
          "ending the program. The other checks judge whatever can still be played.",
      .judge = judgeRunsCleanly,
      .diagnoses =
          {
              {"last-guess-refused", "refuse the last guess",
               "You end the game one guess early. May the player guess with 1 guess left?",
               [](const Observation& seen) {
                 const Step& step = seen.step;
                 return !step.isStart() && step.previous->state.left == 1
                            ? step.outcome->threw(Thrown::BadState)
                            : !seen.broken;
               }},
          },
      .isObstacle = true};
  for (const Mishap& mishap : mishaps()) {
    if (mishap.id.empty()) continue;
    check.diagnoses.push_back(
        {std::string(mishap.id), std::string(mishap.mistake), std::string(mishap.hint)});
  }
  return check;
}

}  // namespace hangjury::evil
