#include <algorithm>

#include "properties/checks/checks.h"

namespace hangjury {
namespace {

/// How often the submission's own pattern shows the guess. Where that differs from its words,
/// `pattern-letters` has the bug, and code that trusts the pattern is not blamed again.
int hitsShown(const Moment& guess) {
  const std::optional<std::string>& symbols = guess.state.symbols;
  return symbols ? static_cast<int>(std::ranges::count(*symbols, guess.letter)) : guess.taken->hits;
}

long cost(const Moment& guess) { return long{*guess.previous->state.left} - *guess.state.left; }

Verdict judgeGuessesLeft(const Moment& moment) {
  const Outcome* left = moment.state.of(Method::GuessesLeft);
  if (!moment.isGuess() || moment.taken == nullptr || moment.previous->state.left.value_or(0) < 1 ||
      left == nullptr || !left->returned()) {
    return unjudged();
  }
  const int due = moment.taken->hits == 0 ? 1 : 0;
  if (moment.state.left && cost(moment) == due) return held();
  if (moment.state.left && cost(moment) == (hitsShown(moment) == 0 ? 1 : 0)) return unjudged();
  return broken(left, returnsNumber(static_cast<int>(long{*moment.previous->state.left} - due)), {},
                due == 1 ? "That guess was a miss, which costs exactly one."
                         : "That guess was a hit, which is free.");
}

bool charges(const Case& seen, int forHit, int forMiss) {
  const Moment& guess = seen.moment;
  return guess.state.left && cost(guess) == (guess.taken->hits > 0 ? forHit : forMiss);
}

/// Variant 0 spares the miss straight after a hit, variant 1 every miss after one.
bool sparesMissAfterHit(const Case& seen) {
  const Moment& before = *seen.moment.previous;
  const bool spared = seen.variant == 0 ? !before.isStart() && before.taken->hits > 0
                                        : std::ssize(before.accepted) > before.misses;
  return charges(seen, 0, spared ? 0 : 1);
}

bool returns(const Case& seen, long count) {
  const Outcome& outcome = *seen.moment.outcome;
  return outcome.result == Result::Number && outcome.number == count;
}

Verdict judgeRecordCount(const Moment& moment) {
  if (!moment.isGuess() || moment.taken == nullptr) return unjudged();
  const Case seen{moment, false, 0};
  if (returns(seen, moment.taken->hits)) return held(moment.taken->hits > 0);
  if (returns(seen, hitsShown(moment))) return unjudged();
  return broken(moment.outcome, returnsNumber(moment.taken->hits), {},
                "It must say how often the letter stands in the new pattern.");
}

/// The variant's low bit chooses the earlier pattern: the first, or the one before last. Its high
/// bit has a miss return 0 all the same.
bool countsOlderLetters(const Case& seen) {
  const Moment& guess = seen.moment;
  if ((seen.variant & 2) != 0 && guess.taken->hits == 0) return returns(seen, 0);
  const Moment& before = *guess.previous;
  if ((seen.variant & 1) != 0) {
    return returns(seen, guess.taken->hits + (before.isStart() ? 0 : before.taken->hits));
  }
  return returns(seen, guess.setup->length - std::ranges::count(guess.taken->symbols, '-'));
}

bool sumsOverWords(const Case& seen) {
  long sum = 0;
  for (const Family& family : seen.moment.families) {
    if (seen.variant == 1 || &family == seen.moment.taken) {
      sum += family.hits * std::ssize(family.words);
    }
  }
  return returns(seen, sum);
}

}  // namespace

Check guessesLeft() {
  return {.id = "guesses-left",
          .title = "A miss costs one guess, and a hit costs none.",
          .explanation =
              "The guesses left drop by exactly one when the guessed letter is not in the "
              "new pattern, and stay as they are when it is.",
          .judge = judgeGuessesLeft,
          .diagnoses =
              {
                  {"charges-by-wrong-count", "tell hits from misses by a wrong count",
                   "You charge a guess whenever your count is 0, which would be right if the count "
                   "were.",
                   [](const Case& seen) {
                     const int cost = returns(seen, 0) ? 1 : 0;
                     return seen.moment.outcome->result == Result::Number &&
                            charges(seen, cost, cost);
                   }},
                  {"hits-cost-too", "charge for right guesses too",
                   "Every guess costs one. Which guesses does the count stand for?",
                   [](const Case& seen) { return charges(seen, 1, 1); }},
                  {"miss-charged-twice", "charge a miss twice",
                   "Each miss costs two. Look for a second place where the count goes down.",
                   [](const Case& seen) { return charges(seen, seen.variant, 2); }, 2},
                  {"misses-are-free", "never charge for a miss",
                   "The count never changes. Where should it go down, and is that the value you "
                   "return?",
                   [](const Case& seen) { return charges(seen, 0, 0); }},
                  {"only-hits-cost", "charge for hits in place of misses",
                   "Hits cost and misses are free. Look at your condition.",
                   [](const Case& seen) { return charges(seen, 1, 0); }},
                  {"miss-after-hit-free", "let a miss after a hit go free",
                   "A miss is free when it follows a hit. What do you compare to tell a miss, and "
                   "is it "
                   "up to date?",
                   sparesMissAfterHit, 2},
              },
          .lookIn = Method::Record,
          .showsFamilies = true,
          .needs = {"largest-family", "pattern-letters"}};
}

Check recordCount() {
  return {
      .id = "record-count",
      .title = "A guess returns how often the letter is in the new pattern.",
      .explanation =
          "That is 0 for a miss, and 2 for an o that turns the pattern into "
          "\"- o o -\". Letters revealed earlier do not count.",
      .judge = judgeRecordCount,
      .diagnoses =
          {
              {"count-always-zero", "always return 0",
               "You return 0 even for a hit. Where do you count, and in which pattern?",
               [](const Case& seen) { return returns(seen, 0); }},
              {"returns-guesses-left", "return the guesses left",
               "You return the number of guesses left. Read again what the caller wants to know.",
               [](const Case& seen) { return returns(seen, seen.moment.state.left.value_or(-1)); }},
              {"count-at-most-one", "count a letter only once",
               "You return 1 for every hit. A letter can stand in the pattern more than once.",
               [](const Case& seen) {
                 return returns(seen, std::min(seen.moment.taken->hits, 1));
               }},
              {"count-sums-over-words", "add the count up over all the words",
               "You count the letter in every word. The player sees only one pattern.",
               sumsOverWords, 2},
              {"returns-family-size", "return the number of words",
               "You return how many words are left. Read again what the caller wants to know.",
               [](const Case& seen) {
                 return returns(seen, std::ssize(seen.moment.taken->words));
               }},
              {"count-includes-earlier-letters", "count letters revealed by earlier guesses",
               "Letters from earlier guesses are counted too. Only this guess's letter matters.",
               countsOlderLetters, 4},
              {"count-from-tied-family", "count in another of the tied families",
               "When families tie, you keep one but count in another. Are they chosen in one "
               "place?",
               [](const Case& seen) {
                 return !seen.broken || std::ranges::any_of(largestOf(seen.moment.families),
                                                            [&](const Family* family) {
                                                              return returns(seen, family->hits);
                                                            });
               }},
          },
      .showsFamilies = true,
      .needs = {"largest-family", "pattern-letters"}};
}

}  // namespace hangjury
