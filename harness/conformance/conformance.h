// The checks of Evil Hangman as a typed GoogleTest suite. See docs/conformance.md.
//
//   INSTANTIATE_TYPED_TEST_SUITE_P(Mine, HangmanConformance, MyManager);
#pragma once

#include <gtest/gtest.h>

#include "harness/conformance/verdicts.h"
#include "reference/in_process.h"

namespace hangjury {

/// Specialize this to give a class `static ConformanceOptions options()`, or
/// `static std::unique_ptr<Manager> make(Words& dictionary, int length, int max)`, or both.
template <typename Manager>
struct ConformanceTraits {};

/// The verdicts on a class. The first call plays the games, for all of its tests.
template <typename Manager>
const ConformanceVerdicts& conformanceOf() {
  using Traits = ConformanceTraits<Manager>;
  static const ConformanceVerdicts verdicts = [] {
    InProcess<Manager> implementation(
        [](Words& dictionary, int length, int max) {
          if constexpr (requires { Traits::make(dictionary, length, max); }) {
            return Traits::make(dictionary, length, max);
          } else {
            return std::make_unique<Manager>(dictionary, length, max);
          }
        },
        allocationsSoFar);
    ConformanceOptions options;
    if constexpr (requires { Traits::options(); }) options = Traits::options();
    constexpr bool camelCase = requires(Manager & manager) { manager.guessesLeft(); };
    return judgeConformance(implementation, options,
                            {testing::internal::GetTypeName<Manager>(), !camelCase});
  }();
  return verdicts;
}

}  // namespace hangjury

// GoogleTest wants a suite instantiated in its own namespace, so this one is in none.
template <typename Manager>
class HangmanConformance : public testing::Test {
 protected:
  static void expectToPass(const std::string& id) {
    using Kind = hangjury::ConformanceVerdict::Kind;
    const hangjury::ConformanceVerdict& verdict = hangjury::conformanceOf<Manager>().at(id);
    RecordProperty("check", id);
    if (verdict.kind == Kind::Skipped) GTEST_SKIP() << verdict.report;
    if (verdict.kind == Kind::Failed) ADD_FAILURE() << verdict.report;
  }
};

TYPED_TEST_SUITE_P(HangmanConformance);

#define HANGJURY_TEST(name, id) \
  TYPED_TEST_P(HangmanConformance, name) { this->expectToPass(id); }

HANGJURY_TEST(ConstructorRejects, "constructor-rejects")
HANGJURY_TEST(ConstructorAccepts, "constructor-accepts")
HANGJURY_TEST(InitialState, "initial-state")
HANGJURY_TEST(PatternFormat, "pattern-format")
HANGJURY_TEST(PatternLetters, "pattern-letters")
HANGJURY_TEST(PatternEmpty, "pattern-empty")
HANGJURY_TEST(PatternStored, "pattern-stored")
HANGJURY_TEST(SetsStored, "sets-stored")
HANGJURY_TEST(LargestFamily, "largest-family")
HANGJURY_TEST(TieBreak, "tie-break")
HANGJURY_TEST(GuessesLeft, "guesses-left")
HANGJURY_TEST(RecordCount, "record-count")
HANGJURY_TEST(GuessesRecorded, "guesses-recorded")
HANGJURY_TEST(SortedSets, "sorted-sets")
HANGJURY_TEST(RecordState, "record-state")
HANGJURY_TEST(RecordRepeat, "record-repeat")
HANGJURY_TEST(ExceptionOrder, "exception-order")
HANGJURY_TEST(RejectedCallHarmless, "rejected-call-harmless")
HANGJURY_TEST(CallOrder, "call-order")
HANGJURY_TEST(GamesIndependent, "games-independent")
HANGJURY_TEST(DictionaryUntouched, "dictionary-untouched")
HANGJURY_TEST(LargeDictionary, "large-dictionary")
HANGJURY_TEST(RunsCleanly, "runs-cleanly")
HANGJURY_TEST(GameFinishes, "game-finishes")
HANGJURY_TEST(GameFair, "game-fair")
HANGJURY_TEST(GameEvil, "game-evil")
HANGJURY_TEST(TranscriptHandout, "transcript/handout")
HANGJURY_TEST(TranscriptLastGuess, "transcript/last-guess")
HANGJURY_TEST(TranscriptLongGame, "transcript/long-game")
HANGJURY_TEST(TranscriptLoss, "transcript/loss")
HANGJURY_TEST(TranscriptMaxZero, "transcript/max-zero")
HANGJURY_TEST(TranscriptNoWord, "transcript/no-word")
HANGJURY_TEST(TranscriptRepeat, "transcript/repeat")
HANGJURY_TEST(TranscriptShowCount, "transcript/show-count")
HANGJURY_TEST(TranscriptShowWords, "transcript/show-words")
HANGJURY_TEST(TranscriptTie, "transcript/tie")
HANGJURY_TEST(TranscriptWin, "transcript/win")

#undef HANGJURY_TEST

REGISTER_TYPED_TEST_SUITE_P(HangmanConformance, ConstructorRejects, ConstructorAccepts,
                            InitialState, PatternFormat, PatternLetters, PatternEmpty,
                            PatternStored, SetsStored, LargestFamily, TieBreak, GuessesLeft,
                            RecordCount, GuessesRecorded, SortedSets, RecordState, RecordRepeat,
                            ExceptionOrder, RejectedCallHarmless, CallOrder, GamesIndependent,
                            DictionaryUntouched, LargeDictionary, RunsCleanly, GameFinishes,
                            GameFair, GameEvil, TranscriptHandout, TranscriptLastGuess,
                            TranscriptLongGame, TranscriptLoss, TranscriptMaxZero, TranscriptNoWord,
                            TranscriptRepeat, TranscriptShowCount, TranscriptShowWords,
                            TranscriptTie, TranscriptWin);
