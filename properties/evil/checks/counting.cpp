#include <algorithm>

#include "properties/evil/checks/check.h"

namespace hangjury::evil {
namespace {

/// How often the submission's own pattern shows the guess. Where that differs from its words,
/// `pattern-letters` has the bug, and code that trusts the pattern is not blamed again.
int hitsShown(const Step& guess) {
  const std::optional<std::string>& symbols = guess.state.symbols;
  return symbols ? static_cast<int>(std::ranges::count(*symbols, guess.letter)) : guess.taken->hits;
}

long cost(const Step& guess) { return long{*guess.previous->state.left} - *guess.state.left; }

EvilVerdict judgeGuessesLeft(const Step& step) {
  const Outcome* left = step.state.of(Method::GuessesLeft);
  if (!step.isGuess() || step.taken == nullptr || step.previous->state.left.value_or(0) < 1 ||
      left == nullptr || !left->returned()) {
    return unjudged();
  }
  const int due = step.taken->hits == 0 ? 1 : 0;
  if (step.state.left && cost(step) == due) return held();
  if (step.state.left && cost(step) == (hitsShown(step) == 0 ? 1 : 0)) return unjudged();
  return broken(left, returnsNumber(static_cast<int>(long{*step.previous->state.left} - due)), {},
                due == 1 ? "That guess was a miss, which costs exactly one."
                         : "That guess was a hit, which is free.");
}

bool charges(const Observation& seen, int forHit, int forMiss) {
  const Step& guess = seen.step;
  return guess.state.left && cost(guess) == (guess.taken->hits > 0 ? forHit : forMiss);
}

/// Variant 0 spares the miss straight after a hit, variant 1 every miss after one.
bool sparesMissAfterHit(const Observation& seen) {
  const Step& before = *seen.step.previous;
  const bool spared = seen.variant == 0 ? !before.isStart() && before.taken->hits > 0
                                        : std::ssize(before.accepted) > before.misses;
  return charges(seen, 0, spared ? 0 : 1);
}

bool returns(const Observation& seen, long count) {
  const Outcome& outcome = *seen.step.outcome;
  return outcome.result == Result::Number && outcome.number == count;
}

EvilVerdict judgeRecordCount(const Step& step) {
  if (!step.isGuess() || step.taken == nullptr) return unjudged();
  const Observation seen{step, false, 0};
  if (returns(seen, step.taken->hits)) return held(step.taken->hits > 0);
  if (returns(seen, hitsShown(step))) return unjudged();
  return broken(step.outcome, returnsNumber(step.taken->hits), {},
                "It must say how often the letter stands in the new pattern.");
}

/// The variant's low bit chooses the earlier pattern: the first, or the one before last. Its high
/// bit has a miss return 0 all the same.
bool countsOlderLetters(const Observation& seen) {
  const Step& guess = seen.step;
  if ((seen.variant & 2) != 0 && guess.taken->hits == 0) return returns(seen, 0);
  const Step& before = *guess.previous;
  if ((seen.variant & 1) != 0) {
    return returns(seen, guess.taken->hits + (before.isStart() ? 0 : before.taken->hits));
  }
  return returns(seen, guess.setup->length - std::ranges::count(guess.taken->symbols, '-'));
}

bool sumsOverWords(const Observation& seen) {
  long sum = 0;
  for (const Family& family : seen.step.families) {
    if (seen.variant == 1 || &family == seen.step.taken) {
      sum += family.hits * std::ssize(family.words);
    }
  }
  return returns(seen, sum);
}

/// Each family as "PATTERN=SIZE", sorted. `pattern-format` has the spacing.
Words familySizes(const Words& given, const Contract& contract) {
  Words sizes;
  for (const std::string& item : given) {
    const size_t equals = std::min(item.rfind('='), item.size());
    sizes.push_back(symbolsIn(item.substr(0, equals), contract) + item.substr(equals));
  }
  std::ranges::sort(sizes);
  return sizes;
}

EvilVerdict judgeRecordResult(const Step& step) {
  if (!step.isGuess()) return unjudged();
  const Contract& contract = step.rules->contract;
  const Outcome& result = *step.outcome;
  Outcome right{.result = Result::Items};
  if (step.rules->result == GuessResult::Families) {
    for (const Family& family : step.families) {
      right.items.push_back(patternOf(family.symbols, contract) + "=" +
                            std::to_string(family.words.size()));
    }
    if (familySizes(result.items, contract) == familySizes(right.items, contract))
      return held(step.families.size() > 1);
    return broken(&result, right, "families",
                  "It must give every family's pattern with its size, the discarded ones too.");
  }
  if (step.taken == nullptr) return unjudged();
  if (step.rules->result == GuessResult::Positions) {
    right.items = positionsOf(step.taken->symbols, step.letter);
    if (result.result == Result::Items && result.items == right.items)
      return held(step.taken->hits > 0);
    return broken(&result, right, "positions",
                  "It must list where the letter stands, in order and counted from 0.");
  }
  if (!step.state.words) return unjudged();
  right = returnsWords(*step.state.words);
  return std::ranges::is_permutation(result.items, right.items)
             ? held()
             : broken(&result, right, "words", "It must give the words that remain.");
}

/// Whether the guess returned the right positions as `change` would alter them.
bool returnsPositions(const Observation& seen, void (*change)(Words&)) {
  if (seen.step.rules->result != GuessResult::Positions) return false;
  Words positions = positionsOf(seen.step.taken->symbols, seen.step.letter);
  change(positions);
  return seen.step.outcome->result == Result::Items && seen.step.outcome->items == positions;
}

}  // namespace

EvilCheck guessesLeft(const PreparedRules& rules) {
  return {
      .id = "guesses-left",
      .stage = Stage::Guessing,
      .title = "A miss costs one guess, and a hit costs none.",
      .explanation =
          "The guesses left drop by exactly one when the guessed letter is not in the "
          "new pattern, and stay as they are when it is.",
      .judge = judgeGuessesLeft,
      .diagnoses =
          {
              {"hits-cost-too", "charge for right guesses too",
               "Every guess costs one. Which guesses does the count stand for?",
               [](const Observation& seen) { return charges(seen, 1, 1); }},
              {"miss-charged-twice", "charge a miss twice",
               "Each miss costs two. Look for a second place where the count goes down.",
               [](const Observation& seen) { return charges(seen, seen.variant, 2); }, 2},
              {"misses-are-free", "never charge for a miss",
               "The count never changes. Where should it go down, and is that the value you "
               "return?",
               [](const Observation& seen) { return charges(seen, 0, 0); }},
              // After those, since a cost that never varies does not show that it follows the
              // count.
              {"charges-by-wrong-count", "tell hits from misses by a wrong count",
               "You charge a guess whenever your count is 0, which would be right if the count "
               "were.",
               [](const Observation& seen) {
                 const int cost = returns(seen, 0) ? 1 : 0;
                 return seen.step.outcome->result == Result::Number && charges(seen, cost, cost);
               }},
              {"only-hits-cost", "charge for hits in place of misses",
               "Hits cost and misses are free. Look at your condition.",
               [](const Observation& seen) { return charges(seen, 1, 0); }},
              {"miss-after-hit-free", "let a miss after a hit go free",
               "A miss is free when it follows a hit. What do you compare to tell a miss, and "
               "is it up to date?",
               sparesMissAfterHit, 2},
          },
      .needs = {"largest-family", "pattern-letters"},
      .use = {.lookIn = Method::Record,
              .showsFamilies = true,
              .applies = rules.has(Method::GuessesLeft)},
      .links = {{.effect = Link::Fold, .how = "charges-by-wrong-count", .cause = "record-count"}}};
}

EvilCheck recordCount(const PreparedRules& rules) {
  return {
      .id = "record-count",
      .stage = Stage::Guessing,
      .title = "A guess returns how often the letter is in the new pattern.",
      .explanation =
          "That is 0 for a miss, and 2 for an o that turns the pattern into "
          "\"- o o -\". Letters revealed earlier do not count.",
      .judge = judgeRecordCount,
      .diagnoses =
          {
              {"count-always-zero", "always return 0",
               "You return 0 even for a hit. Where do you count, and in which pattern?",
               [](const Observation& seen) { return returns(seen, 0); }},
              {"returns-guesses-left", "return the guesses left",
               "You return the number of guesses left. Read again what the caller wants to know.",
               [](const Observation& seen) {
                 return returns(seen, seen.step.state.left.value_or(-1));
               }},
              {"count-at-most-one", "count a letter only once",
               "You return 1 for every hit. A letter can stand in the pattern more than once.",
               [](const Observation& seen) {
                 return returns(seen, std::min(seen.step.taken->hits, 1));
               }},
              {"count-sums-over-words", "add the count up over all the words",
               "You count the letter in every word. The player sees only one pattern.",
               sumsOverWords, 2},
              {"returns-family-size", "return the number of words",
               "You return how many words are left. Read again what the caller wants to know.",
               [](const Observation& seen) {
                 return returns(seen, std::ssize(seen.step.taken->words));
               }},
              {"count-includes-earlier-letters", "count letters revealed by earlier guesses",
               "Letters from earlier guesses are counted too. Only this guess's letter matters.",
               countsOlderLetters, 4},
              {"count-from-tied-family", "count in another of the tied families",
               "When families tie, you keep one but count in another. Are they chosen in one "
               "place?",
               [](const Observation& seen) {
                 return !seen.broken || std::ranges::any_of(largestOf(seen.step.families),
                                                            [&](const Family* family) {
                                                              return returns(seen, family->hits);
                                                            });
               }},
          },
      .needs = {"largest-family", "pattern-letters"},
      .use = {.showsFamilies = true, .applies = rules.result == GuessResult::Count}};
}

EvilCheck recordResult(const PreparedRules& rules) {
  const GuessResult result = rules.result;
  return {.id = "record-result",
          .stage = Stage::Guessing,
          .title = result == GuessResult::Families
                       ? "A guess returns every family's pattern and size."
                   : result == GuessResult::Positions ? "A guess returns where the letter stands."
                                                      : "A guess returns the words that remain.",
          .explanation =
              result == GuessResult::Families
                  ? "The families are those of the words that were possible before the guess. The "
                    "ones that are not kept belong there too."
              : result == GuessResult::Positions
                  ? "The positions are sorted and counted from 0. A miss gives none."
                  : "They are the same words that the game then goes on with.",
          .judge = judgeRecordResult,
          .diagnoses =
              {
                  {"positions-from-one", "count positions from 1",
                   "Every position is one too large. Which position does the first letter have?",
                   [](const Observation& seen) {
                     return returnsPositions(seen, [](Words& all) {
                       for (std::string& one : all) one = std::to_string(std::stoi(one) + 1);
                     });
                   }},
                  {"first-position-only", "return only the first position",
                   "A letter can stand in a word more than once.",
                   [](const Observation& seen) {
                     return returnsPositions(
                         seen, [](Words& all) { all.resize(std::min<size_t>(all.size(), 1)); });
                   }},
                  {"positions-unsorted", "return the positions out of order",
                   "The positions are right, but not their order. What kind of collection holds "
                   "them?",
                   [](const Observation& seen) {
                     const Step& step = seen.step;
                     return step.rules->result == GuessResult::Positions &&
                            step.outcome->result == Result::Items &&
                            std::ranges::is_permutation(
                                step.outcome->items, positionsOf(step.taken->symbols, step.letter));
                   }},
                  {"discarded-families-left-out", "leave families out of the result",
                   "Some families are missing from what you return. The caller wants those that "
                   "you do not keep as well.",
                   [](const Observation& seen) {
                     const Step& step = seen.step;
                     return step.rules->result == GuessResult::Families &&
                            step.outcome->result == Result::Items &&
                            (!seen.broken || step.outcome->items.size() < step.families.size());
                   }},
              },
          .needs = {"largest-family"},
          .use = {.showsFamilies = true,
                  .applies = result != GuessResult::Count && result != GuessResult::Nothing &&
                             !rules.wordsComeFromGuess},
          .links = {{.effect = Link::Fold, .how = "families", .cause = "pattern-letters"}}};
}

}  // namespace hangjury::evil
