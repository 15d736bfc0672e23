#include <algorithm>

#include "properties/evil/checks/check.h"

namespace hangjury::evil {
namespace {

EvilVerdict judgeLargestFamily(const Step& step) {
  if (step.isFailedGuess() && step.families.size() > 1) return prevented();
  const Outcome* witness = step.witness();
  if (!step.isGuess() || witness == nullptr || step.disputed) return unjudged();
  // Code that has lost all its words often cannot give a pattern either.
  const bool lostAll = !step.rules->showsWords && step.trustedCount() == 0;
  if (!witness->returned() && !lostAll) return unjudged();
  const bool whole = step.keptWholeFamily();
  // What an easier level keeps is for `difficulty`.
  if (!step.rules->isHardest(*step.setup) || step.isSecondBestTurn()) return unjudged();
  const Family& right = step.rightFamily();
  if (whole && step.taken->words.size() == right.words.size())
    return held(step.families.size() > 1);
  if (whole)
    return broken(witness, step.witnessOf(right), {}, "You kept a family, but another was larger.");
  if (step.choseNothingInTie()) return broken(witness, step.witnessOf(right), "nothing-in-tie");
  if (step.rules->showsWords)
    return broken(witness, step.witnessOf(right), {}, "Those words are not one whole family.");
  if (lostAll) {
    return broken(step.state.of(Method::WordCount),
                  returnsNumber(static_cast<int>(right.words.size())), "no-word-left",
                  "A guess never rules out every word.");
  }
  if (step.taken == nullptr)
    return broken(witness, step.witnessOf(right), "no-family",
                  "No word that was possible fits that.");
  return broken(step.state.of(Method::WordCount),
                returnsNumber(static_cast<int>(step.taken->words.size())), {},
                "The words that remain are one whole family.");
}

/// The previous words that hold the guessed letter, or those that lack it.
WordViews wordsHolding(const Step& guess, bool holding) {
  WordViews words = guess.previous->candidates;
  std::erase_if(words, [&](std::string_view word) {
    return (word.find(guess.letter) != std::string_view::npos) != holding;
  });
  return words;
}

bool keptWords(const Observation& seen, const WordViews& words) {
  const Step& guess = seen.step;
  if (guess.rules->showsWords) return guess.state.words == words;
  if (guess.taken == nullptr) return false;
  // Of the words, the course shows only their family and perhaps their number.
  if (!guess.trustedCount()) return words == guess.taken->words;
  return guess.trustedCount() == words.size() &&
         (words.empty() || std::ranges::binary_search(guess.taken->words, words[0]) ||
          std::ranges::binary_search(words, guess.taken->words[0]));
}

/// In variant 1 the other words are kept when these are none.
bool keepsOneSide(const Observation& seen, bool holding) {
  const WordViews side = wordsHolding(seen.step, holding);
  return keptWords(seen, side.empty() && seen.variant == 1 ? seen.step.previous->candidates : side);
}

bool splitsInTwo(const Observation& seen) {
  const WordViews with = wordsHolding(seen.step, true);
  const WordViews without = wordsHolding(seen.step, false);
  return (with.size() >= without.size() && keptWords(seen, with)) ||
         (without.size() >= with.size() && keptWords(seen, without));
}

bool losesFirstWord(const Observation& seen) {
  const std::vector<const Family*> largest = largestOf(seen.step.families);
  // Variant 1 spares a lone word.
  if (seen.variant == 1 && largest[0]->words.size() == 1) return !seen.broken;
  return std::ranges::any_of(largest, [&](const Family* family) {
    return keptWords(seen, {family->words.begin() + 1, family->words.end()});
  });
}

/// Variant 0 takes the last family that beats zero, variant 1 the last that beats the first, and
/// variant 2 the last that equals or beats the first.
bool neverUpdatesBestSize(const Observation& seen) {
  const std::vector<Family>& families = seen.step.families;
  const size_t bar = seen.variant == 0 ? 0 : families[0].words.size() + 1 - seen.variant;
  const Family* chosen = families.data();
  for (const Family& family : families) {
    if (family.words.size() > bar) chosen = &family;
  }
  return keptWords(seen, chosen->words);
}

bool missRemovesNothing(const Observation& seen) {
  const Step& guess = seen.step;
  const bool misses = guess.rightFamily().hits == 0;
  return !seen.broken ? !misses || guess.families.size() == 1 || guess.taken->hits > 0
                      : misses && keptWords(seen, guess.previous->candidates);
}

bool keepsSmallest(const Observation& seen) {
  const Step& guess = seen.step;
  return guess.keptWholeFamily() && std::ranges::all_of(guess.families, [&](const Family& family) {
           return family.words.size() >= guess.taken->words.size();
         });
}

}  // namespace

EvilCheck largestFamily(const PreparedRules& /*rules*/) {
  return {
      .id = "largest-family",
      .stage = Stage::Guessing,
      .title = "After a guess, keep one whole family, and none may be larger.",
      .explanation =
          "A guess splits the possible words into families by where the letter stands "
          "in them. The words that lack it are a family too. All the words of a largest "
          "family stay possible, and no others.",
      .judge = judgeLargestFamily,
      .diagnoses =
          {
              {"words-never-narrowed", "never narrow the words down",
               "The words are the same after every guess. Do the patterns show the new letter when "
               "the words are grouped, does each family get a set of its own, and does the chosen one become the words?",
               [](const Observation& seen) {
                 const Step* next = seen.step.next;
                 return keptWords(seen, seen.step.previous->candidates) &&
                        (next == nullptr || next->state.words == seen.step.state.words);
               }},
              {"words-narrowed-late", "narrow the words down one guess late",
               "This guess leaves the words as they were. Where does the chosen family become the "
               "words, and has the new letter joined the guesses when you build the patterns?",
               [](const Observation& seen) {
                 return keptWords(seen, seen.step.previous->candidates);
               }},
              {"keeps-words-with-letter", "keep the words that hold the letter",
               "You keep every word with the guessed letter. This game does not help the "
               "player: it groups the words by pattern and compares the groups.",
               [](const Observation& seen) { return keepsOneSide(seen, true); }, 2},
              {"keeps-words-without-letter", "always drop the words that hold the letter",
               "You dodge the letter at any price. Sometimes a family that shows it is the "
               "largest.",
               [](const Observation& seen) { return keepsOneSide(seen, false); }, 2},
              {"positions-ignored", "split the words only by whether they hold the letter",
               "Words with the letter in different places belong to different families.",
               splitsInTwo},
              {"family-loses-first-word", "lose the first word of each family",
               "The first word is missing from the family. What happens to the word that makes "
               "you start a new family?",
               losesFirstWord, 2},
              {"family-keeps-one-word", "keep only one word of each family",
               "Each family ends up with a single word. What happens to the earlier words when "
               "another joins?",
               [](const Observation& seen) {
                 return std::ranges::any_of(seen.step.families, [&](const Family& family) {
                   return keptWords(seen,
                                    {seen.variant == 0 ? family.words.back() : family.words[0]});
                 });
               },
               2},
              {"always-first-family", "keep the first family whatever its size",
               "You always keep the family whose pattern sorts first. Is its size ever compared?",
               [](const Observation& seen) {
                 return keptWords(seen, seen.step.families[0].words);
               }},
              {"best-size-not-updated", "never update the best size so far",
               "A later family wins even when it is smaller. What is each size compared with, "
               "and when should that change?",
               neverUpdatesBestSize, 3},
              {"keeps-smallest-family", "keep the smallest family",
               "You keep the family with the fewest words. Look at the direction of your "
               "comparison.",
               keepsSmallest},
              {"miss-removes-nothing", "remove no words on a miss",
               "After a miss, words with that letter are still possible. Can they be?",
               missRemovesNothing},
          },
      .use = {.lookIn = Method::Record, .showsFamilies = true},
      .links = {{.effect = Link::Forgive, .how = "nothing-in-tie", .cause = "tie-break"},
                // Where the kept family is inferred, a wrong report of it must not pass for a wrong
                // choice.
                {.effect = Link::Forgive, .how = "no-family", .cause = "pattern-letters"},
                {.effect = Link::Forgive, .how = "no-family", .cause = "record-result"}}};
}

}  // namespace hangjury::evil
