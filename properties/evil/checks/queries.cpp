// The accessors that only some courses have.
#include <algorithm>

#include "properties/evil/checks/check.h"
#include "reference/support/printable.h"

namespace hangjury::evil {
namespace {

Outcome returnsOneOf(const WordViews& words) {
  if (words.size() == 1) return returnsText(std::string(words[0]));
  return {.result = Result::Unusable,
          .text = "a word that remains, such as \"" + printableLine(words[0]) + '"'};
}

EvilVerdict judgeAnyWord(const Step& step) {
  const Outcome* word = step.state.of(Method::AnyWord);
  if (!step.isJudged() || word == nullptr || !step.hasWords || step.isOverwhelmedAt(*word))
    return unjudged();
  if (!word->returned()) {
    return step.candidates.empty() ? unjudged()
                                   : broken(word, returnsOneOf(step.candidates), "no-answer");
  }
  if (step.disputed) {
    return broken(
        word, {.result = Result::Unusable, .text = "a word that fits the guess's outcome"},
        "disputed", "That word belongs to another family than the one that your guess showed.");
  }
  if (!step.isStart() && step.taken == nullptr) return unjudged();
  const WordViews& remaining = step.isStart() ? step.startingWords : step.taken->words;
  if (std::ranges::binary_search(remaining, std::string_view(word->text)))
    return held(!step.isStart());
  return broken(word, returnsOneOf(remaining), {}, "It must fit every guess so far.");
}

/// Holds when each query of that kind gave the number that `right` gives for its call.
template <typename Right>
EvilVerdict judgeQueries(const Step& step, Method method, std::string_view why, Right right) {
  if (!step.isJudged()) return unjudged();
  EvilVerdict verdict = unjudged();
  for (const auto& [call, outcome] : step.state.queries) {
    if (call.method != method || step.isOverwhelmedAt(*outcome)) continue;
    const int due = right(call);
    if (!outcome->returned()) return broken(outcome, returnsNumber(due), "no-answer");
    if (outcome->result != Result::Number || outcome->number != due)
      return broken(outcome, returnsNumber(due), {}, why);
    if (verdict.cases == 0) verdict = held(due > 0);
  }
  return verdict;
}

EvilVerdict judgeAlreadyGuessed(const Step& step) {
  return judgeQueries(step, Method::AlreadyGuessed,
                      "It is true for the letters of this game's guesses, and no others.",
                      [&](const Call& call) {
                        return step.accepted.find(call.letter) != std::string::npos ? 1 : 0;
                      });
}

EvilVerdict judgeWordsOfLength(const Step& step) {
  return judgeQueries(
      step, Method::WordsOfLength,
      "It counts in the whole dictionary, whatever the game has ruled out.", [&](const Call& call) {
        return static_cast<int>(startingWords({step.setup->dictionary, call.length}).size());
      });
}

}  // namespace

EvilCheck anyWord(const PreparedRules& rules) {
  return {
      .id = "any-word",
      .stage = Stage::Guessing,
      .title = "The word that the game gives is one of those that remain.",
      .explanation =
          "Any of the words that still fit every guess will do, and it may differ from "
          "call to call.",
      .judge = judgeAnyWord,
      .diagnoses = {{"word-ruled-out", "give a word that a guess has ruled out",
                     "The word comes from the start of the game. Which collection do you take it "
                     "from, and does a guess narrow that one?",
                     [](const Observation& seen) {
                       const WordViews words =
                           seen.broken ? startingWords(*seen.step.setup) : WordViews();
                       return !seen.broken ||
                              std::ranges::count(words, seen.step.state.of(Method::AnyWord)->text) >
                                  0;
                     }}},
      .needs = {"largest-family"},
      .use = {.applies = rules.has(Method::AnyWord)},
      .links = {{.effect = Link::Forgive, .how = "disputed", .cause = "pattern-letters"},
                {.effect = Link::Forgive, .how = "disputed", .cause = "record-result"},
                {.effect = Link::Fold, .cause = "largest-family"}}};
}

EvilCheck alreadyGuessed(const PreparedRules& rules) {
  return {.id = "already-guessed",
          .stage = Stage::Guessing,
          .title = "The game says rightly whether a letter has been guessed.",
          .explanation =
              "The answer is true for every letter guessed in this game, hit or miss, and "
              "false for any other.",
          .judge = judgeAlreadyGuessed,
          .diagnoses =
              {{"guessed-letter-forgotten", "overlook a letter that was guessed",
                "A letter that was guessed is reported as new. Where do you look, and are hits "
                "and misses both there?",
                [](const Observation& seen) {
                  const auto breach = judgeAlreadyGuessed(seen.step).breach;
                  return !breach || (breach->at->returned() && breach->expected.number == 1);
                }}},
          .use = {.applies = rules.hasAlreadyGuessed},
          .links = {{.effect = Link::Fold, .cause = "guesses-recorded"}}};
}

EvilCheck wordsOfLength(const PreparedRules& rules) {
  return {
      .id = "words-of-length",
      .stage = Stage::Starting,
      .title = "The number of words of a length is counted in the whole dictionary.",
      .explanation =
          "The answer is the same before a game and during one, and is 0 for a length "
          "that no word has.",
      .judge = judgeWordsOfLength,
      .diagnoses = {{"counts-remaining-words", "count among the words of the game",
                     "The number is too small. Which collection do you count in, and what has a "
                     "game done to it?",
                     [](const Observation& seen) {
                       if (!seen.broken) return true;
                       const auto breach = judgeWordsOfLength(seen.step).breach;
                       return !breach || (breach->at->returned() &&
                                          breach->at->number < breach->expected.number);
                     }}},
      .use = {.applies = rules.hasWordsOfLength}};
}

}  // namespace hangjury::evil
