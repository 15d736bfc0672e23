#include <algorithm>
#include <functional>

#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// "whose pattern sorts first", to follow "the one".
std::string tieRuleInWords(const std::vector<TieStep>& steps) {
  constexpr const char* kWords[] = {"that reveals the fewest letters",
                                    "that reveals the most letters", "whose pattern sorts first",
                                    "whose pattern sorts last",
                                    "that has the letter furthest to the right"};
  std::vector<std::string> parts;
  parts.reserve(steps.size());
  for (const TieStep step : steps) parts.emplace_back(kWords[static_cast<size_t>(step)]);
  return join(parts, ", and among those the one ");
}

bool isUsualRule(const PreparedRules& rules) {
  return rules.contract.ties == std::vector{TieStep::First};
}

EvilVerdict judgeTieBreak(const Step& step) {
  if (step.isFailedGuess() && largestOf(step.families).size() > 1) return prevented();
  if (!step.isGuess() || step.families.size() < 2 || step.witness() == nullptr ||
      !step.rules->isHardest(*step.setup) || step.isSecondBestTurn()) {
    return unjudged();
  }
  if (step.choseNothingInTie()) {
    return {.breach = broken(step.witness(), step.witnessOf(step.rightFamily()), "nothing-in-tie",
                             "The largest families tie, and none of them was kept.")
                          .breach,
            .prevented = true};
  }
  const std::vector<const Family*> tied = largestOf(step.families);
  if (tied.size() < 2 || std::ranges::find(tied, step.taken) == tied.end()) return unjudged();
  if (step.tookRightFamily()) return held();
  const bool sawWords = step.previous->state.words || step.trustedCount();
  const bool hasUsualWords = isUsualRule(*step.rules) && step.rules->contract.blank == '-';
  return broken(step.witness(), step.witnessOf(step.rightFamily()), sawWords ? "" : "unseen-words",
                hasUsualWords
                    ? "The families are equally large, and a dash sorts before any letter."
                    : "The families are equally large, so the one to keep is the one " +
                          tieRuleInWords(step.rules->contract.ties) + ".");
}

/// Whether no tied family has a smaller key than the one that was kept.
template <typename Key, typename Less = std::less<>>
bool keptLeast(const Observation& seen, Key key, Less less = {}) {
  return seen.step.taken != nullptr &&
         std::ranges::none_of(largestOf(seen.step.families), [&](const Family* family) {
           return less(key(*family), key(*seen.step.taken));
         });
}

template <typename Key>
bool keptGreatest(const Observation& seen, Key key) {
  return keptLeast(seen, key, std::greater<>());
}

std::string_view firstWord(const Family& family) { return family.words.front(); }
std::string_view lastWord(const Family& family) { return family.words.back(); }
std::string_view symbolsKey(const Family& family) { return family.symbols; }
int hitsKey(const Family& family) { return family.hits; }

/// The variant's bits choose how the key is spelt and whether the first or the last wins.
constexpr int kHashVariants = 16;

/// Follows the buckets of Java's HashMap.
bool followsHashOrder(const Observation& seen) {
  const Step& guess = seen.step;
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
  if (guess.families.size() == buckets * 3 / 8 + 1) return guess.taken != nullptr;
  return (seen.variant & 8) != 0 ? keptGreatest(seen, bucket) : keptLeast(seen, bucket);
}

}  // namespace

std::string tieRuleSentence(const std::vector<TieStep>& steps) {
  return steps.empty() ? "When families tie, any of them may be kept."
                       : "When families tie, keep the one " + tieRuleInWords(steps) + ".";
}

EvilCheck tieBreak(const PreparedRules& rules) {
  const auto startsWith = [&](TieStep step) {
    return !rules.contract.ties.empty() && rules.contract.ties[0] == step;
  };
  const auto adviceAfter = [&](TieStep step) {
    return std::string(startsWith(step) ? "That is the first step of the rule; look at the next."
                                        : "Read again what the rule compares.");
  };
  const std::string whatCounts =
      isUsualRule(rules)
          ? "It is the order of the patterns that counts, not of the words."
          : "The order of the words must not matter; read again what the rule compares.";
  return {
      .id = "tie-break",
      .stage = Stage::Guessing,
      .title = tieRuleSentence(rules.contract.ties),
      .explanation =
          std::string(
              isUsualRule(rules)
                  ? "Patterns are compared as strings, in which a {dash} comes before any letter. A "
                    "course may set another rule in its rubric."
                  : "Each step of the rule applies only to the families that the steps before it "
                    "leave tied. Any that is still tied at the end will do.") +
          " This check looks only at guesses where one of several largest families was "
          "kept.",
      .judge = judgeTieBreak,
      .diagnoses =
          {
              {"ties-go-last", "keep the last of tied families",
               "In every tie you kept the last pattern. Look at how you compare sizes.",
               [](const Observation& seen) { return keptGreatest(seen, symbolsKey); }},
              {"ties-go-first",
               startsWith(TieStep::Last) || startsWith(TieStep::Rightmost)
                   ? "keep the first of tied families"
                   : "ignore how many letters a tied family reveals",
               std::string("In every tie you kept the first pattern. ") +
                   (startsWith(TieStep::Fewest)
                        ? "This course first asks which family reveals the fewest letters."
                        : "Read again what the rule compares."),
               [](const Observation& seen) { return keptLeast(seen, symbolsKey); }},
              {"ties-by-fewest-letters",
               startsWith(TieStep::Fewest) ? "follow only the first step of the tie rule"
                                           : "break ties by the fewest letters revealed",
               "In every tie you kept a family that reveals the fewest letters. " +
                   adviceAfter(TieStep::Fewest),
               [](const Observation& seen) { return keptLeast(seen, hitsKey); }},
              {"ties-by-most-letters",
               startsWith(TieStep::Most) ? "follow only the first step of the tie rule"
                                         : "break ties by the most letters revealed",
               "In every tie you kept a family that reveals the most letters. " +
                   adviceAfter(TieStep::Most),
               [](const Observation& seen) { return keptGreatest(seen, hitsKey); }},
              {"ties-by-first-word", "keep the tied family that holds the first word",
               "In every tie you kept the family you met first. " + whatCounts,
               [](const Observation& seen) { return keptLeast(seen, firstWord); }},
              {"ties-by-first-to-fill", "keep the family that reaches the top size first",
               "You pick the winner while the families are still growing, so the order of the "
               "words decides. When is it safe to compare?",
               [](const Observation& seen) { return keptLeast(seen, lastWord); }},
              {"ties-by-last-word", "keep the tied family that they meet last",
               "In every tie you kept the family you met last. " + whatCounts,
               [](const Observation& seen) {
                 return keptGreatest(seen, seen.variant == 0 ? lastWord : firstWord);
               },
               2},
              {"ties-by-hash-order", "break ties in a hash table's order",
               "Your ties follow the order of a hash table, which is no order you can rely "
               "on. Which kind of map keeps its keys sorted?",
               followsHashOrder, kHashVariants},
              {"ties-wrong-when-large", "break ties wrongly only between large families",
               "Ties go wrong only when the families have more than 127 words. Are you "
               "comparing the sizes, or the objects that hold them?",
               [](const Observation& seen) {
                 return !seen.broken || seen.step.rightFamily().words.size() > 127;
               }},
              {"ties-in-another-order", "break ties by something other than the rule",
               "Your choice among tied families does not follow the rule. In which order does "
               "your loop meet the families, and which one wins when two sizes are equal?",
               [](const Observation& seen) { return seen.step.taken != nullptr; }},
          },
      .needs = {"largest-family"},
      .use = {.lookIn = Method::Record, .showsFamilies = true},
      .links = {
          {.effect = Link::Forgive, .how = "nothing-in-tie", .cause = "largest-family"},

          {.effect = Link::Fold,
           .how = "ties-go-last",
           .cause = "largest-family",
           .causeHow = "best-size-not-updated"},
          {.effect = Link::Fold, .cause = "largest-family", .causeHow = "keeps-words-with-letter"},
          {.effect = Link::Fold, .cause = "largest-family", .causeHow = "positions-ignored"},
          // Among other words than the right ones, there may have been no tie.
          {.effect = Link::Block, .how = "unseen-words", .cause = "largest-family"}}};
}

}  // namespace hangjury::evil
