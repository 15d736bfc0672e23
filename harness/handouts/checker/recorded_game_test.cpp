#include "harness/handouts/checker/recorded_game.h"

#include <gmock/gmock.h>

#include "properties/evil/games/plan.h"

namespace hangjury::checker {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

/// The effect of an answer to a call at the first guess of a game on the words ab and bb.
Effect effectAtTie(const std::string& request, const std::string& key, const Rules& rules = {}) {
  const RecordedGame game =
      GameRecorder(rules, "java", {}).record({evil::gameOf("ab bb", 2, 2, "ab")});
  return std::ranges::find(game.at(1).calls, request, &RecordedCall::request)->effects.at(key);
}

auto blamesOnly(const std::string& check) { return ElementsAre(Field(&Blame::check, check)); }

TEST(RecordedGame, TheOtherTiedFamilyBreaksOnlyTheTieRuleAndEndsTheGame) {
  const Effect effect = effectAtTie("words 0", "items ab");
  EXPECT_THAT(effect.blames, blamesOnly("tie-break"));
  EXPECT_TRUE(effect.endsGame);
  EXPECT_LT(effect.rank, effectAtTie("record 0 a", "number 1").rank);
}

TEST(RecordedGame, AnOpenTieBreaksNothing) {
  const Effect effect = effectAtTie("words 0", "items ab", {.contract = {.ties = {}}});
  EXPECT_THAT(effect.blames, IsEmpty());
  EXPECT_TRUE(effect.endsGame);
}

TEST(RecordedGame, ATrailingSpaceSpoilsNoOtherCheck) {
  const Effect effect = effectAtTie("pattern 0", "text - - ");
  EXPECT_THAT(effect.blames, blamesOnly("pattern-format"));
  EXPECT_THAT(effect.spoils, IsEmpty());
  EXPECT_FALSE(effect.endsGame);
}

TEST(RecordedGame, AWrongPatternSpoilsTheCountThatMayComeFromIt) {
  const Effect effect = effectAtTie("pattern 0", "text");
  EXPECT_THAT(effect.blames, blamesOnly("pattern-letters"));
  EXPECT_THAT(effect.spoils, Contains("record-count"));
}

}  // namespace
}  // namespace hangjury::checker
