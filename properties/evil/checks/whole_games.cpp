// The other checks say which rule is broken. These three say how much that matters to someone who
// plays: whether ordinary games can be finished, are scored fairly, and are evil. Each fails only
// when more than a third of those games go wrong, and names the rule that they broke as its cause.
#include <algorithm>
#include <set>

#include "properties/evil/checks/check.h"

namespace hangjury::evil {
namespace {

constexpr double kToleratedShare = 1.0 / 3;

/// A check whose failure can spoil a whole game.
struct Cause {
  std::string_view id;
  std::string_view spoils;  ///< Any of them can also keep a game from being finished.
};

constexpr Cause kCauses[] = {{"constructor-accepts"},
                             {"runs-cleanly"},
                             {"initial-state", "game-fair"},
                             {"largest-family", "game-evil"},
                             {"pattern-letters", "game-fair"},
                             {"guesses-left", "game-fair"},
                             {"record-count", "game-fair"},
                             {"record-result", "game-fair"},
                             {"any-word"}};

/// The causes of one check on ordinary games.
struct Causes {
  std::vector<std::pair<std::string_view, decltype(EvilCheck::judge)>> judges;
  std::vector<Link> links;
  bool allNeedSolution = true;
};

/// With no `spoiled` check, every cause counts.
Causes causesOf(std::string_view spoiled, const std::vector<EvilCheck>& onRules) {
  Causes causes;
  // This comes first, since a blocked check has no symptoms left to fold.
  if (!spoiled.empty())
    causes.links.push_back(
        {.effect = Link::Block, .how = engine::kAlways, .cause = "game-finishes"});
  for (const auto& [id, spoils] : kCauses) {
    if (!spoiled.empty() && spoils != spoiled) continue;
    causes.links.push_back({.effect = Link::Fold, .how = id, .cause = id});
    const auto check = std::ranges::find(onRules, id, &EvilCheck::id);
    if (check == onRules.end() || !check->use.applies) continue;
    causes.judges.emplace_back(id, check->judge);
    causes.allNeedSolution &= check->use.needsSolution;
  }
  return causes;
}

/// How a game went for a player, who sees only what the class shows.
struct Playthrough {
  const Step* last;
  const Outcome* stuckAt = nullptr;
  std::string_view why;
  std::string_view cause;  ///< The check to blame if none is seen to be broken.
};

/// The first call of a step that a course's driver could not get past.
const Outcome* obstacleIn(const Step& step) {
  const bool needsResult =
      step.rules->wordsComeFromGuess || step.rules->result == GuessResult::Positions;
  if (!step.outcome->returned() || (needsResult && step.outcome->result == Result::Unusable))
    return step.outcome;
  for (const Method accessor : kAccessors) {
    const Outcome* call = step.state.of(accessor);
    if (call == nullptr) continue;
    // The guesses are only printed, and null prints too.
    const bool isUseless = call->result == Result::Unusable && accessor != Method::Guesses;
    if (!call->returned() || isUseless) return call;
  }
  return nullptr;
}

/// A game that is over still has to tell the player its word.
Playthrough ending(const Step& last) {
  const Step* step = &last;
  while (step->next != nullptr) step = step->next;
  const Outcome* word = step->state.of(Method::AnyWord);
  if (word == nullptr || word->result == Result::Text) return {&last};
  return {&last, word, "So the game cannot end by telling its word.", "any-word"};
}

Playthrough playThrough(const Step& start) {
  constexpr std::string_view kStuck = "An ordinary game cannot go on from there.";
  const Trace& trace = start.played->trace;
  const auto missing = std::ranges::find(trace, Result::NotMade, &Outcome::result);
  if (missing != trace.end() && obstacleIn(start) == nullptr) return {&start, &*missing, kStuck};

  std::string guesses;
  std::set<std::string> positions;
  for (const Step* step = &start;; step = step->next) {
    const State& state = step->state;
    if (const Outcome* call = obstacleIn(*step)) return {step, call, kStuck, "runs-cleanly"};
    if (state.words && state.words->empty())
      return {step, state.of(Method::Words), "An ordinary game has no word to play with."};
    guesses += step->letter;
    if (step->rules->result == GuessResult::Positions)
      positions.insert(step->outcome->items.begin(), step->outcome->items.end());
    const std::string shown = state.symbols ? *state.symbols
                              : state.words ? symbolsOf(state.words->front(), guesses)
                                            : "-";
    const bool won = shown.find('-') == shown.npos || std::ssize(positions) >= start.setup->length;
    const bool lost = state.left.value_or(start.setup->max - step->misses) < 1;
    const Outcome* witness = step->witness() != nullptr ? step->witness() : step->outcome;
    if ((won || lost) && step->isStart()) {
      return {step, lost ? state.of(Method::GuessesLeft) : witness,
              "So an ordinary game is over before its first guess."};
    }
    if (won && state.words && state.words->size() > 1) {
      return {step, witness, "Every letter shows, but the game has not come down to one word.",
              "largest-family"};
    }
    if (won || lost) return ending(*step);
    if (step->next != nullptr) continue;
    // A course that shows the player neither letters nor words leaves the end to its driver.
    if (!step->rules->showsEnd()) return ending(*step);
    return {step, witness, "Every letter of the word has been guessed, but the game is not over."};
  }
}

/// The first breach of a cause in the game, with that cause as its symptom.
std::optional<Breach> firstBreach(const Step& start, const Step& last, const Causes& causes) {
  for (const Step* step = &start; step != last.next; step = step->next) {
    for (const auto& [id, judge] : causes.judges) {
      std::optional<Breach> breach = judge(*step).breach;
      if (!breach) continue;
      breach->symptom = id;
      return breach;
    }
  }
  return std::nullopt;
}

EvilVerdict judgeFinishes(const Step& start, const Causes& causes) {
  if (!start.isStart()) return unjudged();
  const Playthrough game = playThrough(start);
  if (game.stuckAt == nullptr) return held();
  const bool isExplained = game.stuckAt->result == Result::NotMade || game.cause == "any-word";
  const std::optional<Breach> breach =
      isExplained ? std::nullopt : firstBreach(start, *game.last, causes);
  return broken(game.stuckAt, returnsNormally(), breach ? breach->symptom : game.cause, game.why);
}

EvilVerdict judgeSpoiled(const Step& start, const Causes& causes) {
  if (!start.isStart()) return unjudged();
  const Playthrough game = playThrough(start);
  return game.stuckAt != nullptr ? unjudged()
                                 : EvilVerdict{1, firstBreach(start, *game.last, causes)};
}

EvilCheck gameFinishes(Causes causes) {
  causes.links.push_back({.effect = Link::Fold,
                          .how = "largest-family",
                          .cause = "tie-break",
                          .causeHow = "nothing-in-tie"});
  return {.id = "game-finishes",
          .stage = Stage::Guessing,
          .title = "An ordinary game can be played to its end.",
          .explanation =
              "Eight games on real words are played as a person would play them. Each must "
              "start, take guesses, and end with a win or a loss. Any spacing and any choice "
              "of family will do. It fails when more than a third of them cannot be finished.",
          .judge = [=](const Step& step) { return judgeFinishes(step, causes); },
          .use = {.reads = {Purpose::Ordinary}},
          .links = causes.links,
          .tolerated = kToleratedShare};
}

EvilCheck gameFair(const Causes& causes, const PreparedRules& rules) {
  return {.id = "game-fair",
          .stage = Stage::Guessing,
          .title = "An ordinary game is scored fairly.",
          .explanation =
              "In the games that can be finished, the player is told the truth about each "
              "guess, and only a miss costs one. It fails when more than a third of them "
              "have such a fault.",
          .judge = [=](const Step& step) { return judgeSpoiled(step, causes); },
          .use = {.reads = {Purpose::Ordinary},
                  .applies = rules.has(Method::GuessesLeft) || rules.has(Method::Pattern) ||
                             recordCount(rules).use.applies || recordResult(rules).use.applies},
          .links = causes.links,
          .tolerated = kToleratedShare};
}

EvilCheck gameEvil(Causes causes) {
  // Where the words are hidden, starting with the wrong ones looks like choosing wrongly, and so
  // does reporting the right choice wrongly.
  causes.links.push_back({.effect = Link::Fold,
                          .how = "largest-family",
                          .cause = "initial-state",
                          .causeHow = "count"});
  for (const char* report : {"pattern-letters", "record-result"})
    causes.links.push_back({.effect = Link::Forgive, .how = "largest-family", .cause = report});
  return {.id = "game-evil",
          .stage = Stage::Guessing,
          .title = "An ordinary game is evil: it keeps as many words as it can.",
          .explanation =
              "In the games that can be finished, every guess keeps a largest family. Ties "
              "may go either way. It fails when more than a third of them have a guess that "
              "does not.",
          .judge = [=](const Step& step) { return judgeSpoiled(step, causes); },
          .use = {.reads = {Purpose::Ordinary}, .needsSolution = causes.allNeedSolution},
          .links = causes.links,
          .tolerated = kToleratedShare};
}

}  // namespace

std::vector<EvilCheck> wholeGameChecks(const std::vector<EvilCheck>& onRules,
                                       const PreparedRules& rules) {
  return {gameFinishes(causesOf("", onRules)), gameFair(causesOf("game-fair", onRules), rules),
          gameEvil(causesOf("game-evil", onRules))};
}

}  // namespace hangjury::evil
