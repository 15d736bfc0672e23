#include <algorithm>

#include "properties/checks/checks.h"

namespace hangjury {
namespace {

Verdict judgeTieBreak(const Moment& moment) {
  if (moment.isFailedGuess() && largestOf(moment.families).size() > 1) return prevented();
  if (!moment.isGuess() || moment.families.size() < 2 || moment.taken == nullptr) {
    return unjudged();
  }
  const std::vector<const Family*> tied = largestOf(moment.families);
  if (tied.size() < 2 || std::ranges::find(tied, moment.taken) == tied.end()) return unjudged();
  const TieRule rule = moment.contract->tieRule;
  const Family& right = rightFamily(moment.families, rule);
  if (rule == TieRule::Any || moment.taken == &right) return held();
  return broken(moment.state.of(Method::Words), returnsWords(right.words), {},
                rule == TieRule::FirstPattern
                    ? "The families are equally large, and a dash sorts before any letter."
                    : "The families are equally large, and in this course the one that reveals "
                      "the fewest letters wins; only then the first pattern.");
}

/// Whether no tied family has a smaller key than the one that was kept.
template <typename Key>
bool keptLeast(const Case& seen, Key key) {
  return std::ranges::none_of(largestOf(seen.moment.families), [&](const Family* family) {
    return key(*family) < key(*seen.moment.taken);
  });
}

template <typename Key>
bool keptGreatest(const Case& seen, Key key) {
  return std::ranges::none_of(largestOf(seen.moment.families), [&](const Family* family) {
    return key(*seen.moment.taken) < key(*family);
  });
}

std::string_view firstWord(const Family& family) { return family.words.front(); }
std::string_view lastWord(const Family& family) { return family.words.back(); }
std::string_view symbolsKey(const Family& family) { return family.symbols; }
int hitsKey(const Family& family) { return family.hits; }

/// The variant's bits choose how the key is spelt and whether the first or the last wins.
constexpr int kHashVariants = 16;

/// Follows the buckets of Java's HashMap.
bool followsHashOrder(const Case& seen) {
  const Moment& guess = seen.moment;
  unsigned buckets = 16;
  while (guess.families.size() > buckets * 3 / 4) buckets *= 2;
  const auto bucket = [&](const Family& family) {
    const std::string symbols =
        (seen.variant & 4) != 0 ? symbolsOf(family.symbols, {&guess.letter, 1}) : family.symbols;
    const std::string plain = spaced(symbols, " ");
    const std::string keys[] = {plain, symbols, plain + " ", " " + plain};
    uint32_t hash = 0;
    for (const char byte : keys[seen.variant & 3]) hash = hash * 31 + byte;
    return (hash ^ hash >> 16) % buckets;
  };
  // A map that grows late, as computeIfAbsent's does, may still have half as many buckets.
  if (guess.families.size() == buckets * 3 / 8 + 1) return true;
  return (seen.variant & 8) != 0 ? keptGreatest(seen, bucket) : keptLeast(seen, bucket);
}

}  // namespace

Check tieBreak() {
  return {
      .id = "tie-break",
      .title = "When families tie, keep the one whose pattern sorts first.",
      .explanation =
          "Patterns are compared as strings, in which a dash comes before any letter. "
          "A course may set another rule in its rubric. This check looks only at "
          "guesses where one of several largest families was kept.",
      .judge = judgeTieBreak,
      .diagnoses =
          {
              {"ties-go-last", "keep the last of tied families",
               "In every tie you kept the last pattern. Look at how you compare sizes.",
               [](const Case& seen) { return keptGreatest(seen, symbolsKey); }},
              {"ties-go-first", "ignore how many letters a tied family reveals",
               "In every tie you kept the first pattern. This course first asks which family "
               "reveals "
               "the fewest letters.",
               [](const Case& seen) { return keptLeast(seen, symbolsKey); }},
              {"ties-by-fewest-letters", "break ties by the fewest letters revealed",
               "In every tie you kept a family that reveals the fewest letters. Read again what "
               "the "
               "rule compares.",
               [](const Case& seen) { return keptLeast(seen, hitsKey); }},
              {"ties-by-most-letters", "break ties by the most letters revealed",
               "In every tie you kept a family that reveals the most letters. Read again what the "
               "rule compares.",
               [](const Case& seen) { return keptGreatest(seen, hitsKey); }},
              {"ties-by-first-word", "keep the tied family that holds the first word",
               "In every tie you kept the family you met first. It is the order of the patterns "
               "that "
               "counts, not of the words.",
               [](const Case& seen) { return keptLeast(seen, firstWord); }},
              {"ties-by-first-to-fill", "keep the family that reaches the top size first",
               "You pick the winner while the families are still growing, so the order of the "
               "words "
               "decides. When is it safe to compare?",
               [](const Case& seen) { return keptLeast(seen, lastWord); }},
              {"ties-by-last-word", "keep the tied family that they meet last",
               "In every tie you kept the family you met last. It is the order of the patterns "
               "that "
               "counts, not of the words.",
               [](const Case& seen) {
                 return keptGreatest(seen, seen.variant == 0 ? lastWord : firstWord);
               },
               2},
              {"ties-by-hash-order", "break ties in a hash table's order",
               "Your ties follow the order of a hash table, which is no order you can rely on. "
               "Which "
               "kind of map keeps its keys sorted?",
               followsHashOrder, kHashVariants},
              {"ties-wrong-when-large", "break ties wrongly only between large families",
               "Ties go wrong only when the families have more than 127 words. Are you comparing "
               "the "
               "sizes, or the objects that hold them?",
               [](const Case& seen) {
                 return !seen.broken || seen.moment.taken->words.size() > 127;
               }},
          },
      .lookIn = Method::Record,
      .showsFamilies = true,
      .needs = {"largest-family"}};
}

}  // namespace hangjury
