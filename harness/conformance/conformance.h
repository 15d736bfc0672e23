// The checks of Evil Hangman as a typed GoogleTest suite. See docs/conformance.md.
//
//   INSTANTIATE_TYPED_TEST_SUITE_P(Mine, HangmanConformance, MyManager);
#pragma once

#include <gtest/gtest.h>

#include "harness/conformance/verdicts.h"
#include "properties/evil/checks/list.h"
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
  static void expectToPass(std::string_view testName) {
    using Kind = hangjury::ConformanceVerdict::Kind;
    const std::string id = hangjury::checkOfTest(testName);
    const hangjury::ConformanceVerdict& verdict = hangjury::conformanceOf<Manager>().at(id);
    RecordProperty("check", id);
    if (verdict.kind == Kind::Skipped) GTEST_SKIP() << verdict.report;
    if (verdict.kind == Kind::Failed) ADD_FAILURE() << verdict.report;
  }
};

TYPED_TEST_SUITE_P(HangmanConformance);

// clang-format off
#define HANGJURY_SUITE(ONE, SKIP)    \
  HANGJURY_EVIL_CHECKS(ONE, SKIP)    \
  ONE(, GameFinishes)                \
  ONE(, GameFair)                    \
  ONE(, GameEvil)                    \
  ONE(, TranscriptHandout)           \
  ONE(, TranscriptLastGuess)         \
  ONE(, TranscriptLongGame)          \
  ONE(, TranscriptLoss)              \
  ONE(, TranscriptMaxZero)           \
  ONE(, TranscriptNoWord)            \
  ONE(, TranscriptRepeat)            \
  ONE(, TranscriptShowCount)         \
  ONE(, TranscriptShowWords)         \
  ONE(, TranscriptTie)               \
  ONE(, TranscriptWin)
// clang-format on

#define HANGJURY_SKIP(make)
#define HANGJURY_DEFINE_TEST(make, name) \
  TYPED_TEST_P(HangmanConformance, name) { this->expectToPass(#name); }
#define HANGJURY_NAME_TEST(make, name) , name
// A second step, so that the list is expanded before GoogleTest takes it as text.
#define HANGJURY_REGISTER(...) REGISTER_TYPED_TEST_SUITE_P(__VA_ARGS__)

HANGJURY_SUITE(HANGJURY_DEFINE_TEST, HANGJURY_SKIP)
HANGJURY_REGISTER(HangmanConformance HANGJURY_SUITE(HANGJURY_NAME_TEST, HANGJURY_SKIP));
