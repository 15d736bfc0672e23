#include "harness/grading/locate/edit_search.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr size_t kFailing = 0;
constexpr size_t kPassing = 1;
constexpr size_t kOther = 2;

struct Turn {
  EditSet edits;
  size_t game;

  bool has(int edit) const { return std::ranges::count(edits, edit) > 0; }
};

/// Forty games that reach every edit but 6. Every check is kept unless `script` says otherwise.
class ScriptedTestbed : public Testbed {
 public:
  using Script = std::function<void(const Turn&, GameVerdicts&)>;

  explicit ScriptedTestbed(Script script) : script_(std::move(script)) {}

  size_t games() const override { return 40; }

  std::vector<GameVerdicts> play(std::span<const EditTrial> trials) override {
    std::vector<GameVerdicts> all;
    for (const EditTrial& trial : trials) {
      GameVerdicts& verdicts = all.emplace_back(GameVerdicts{.kept = {1, 1, 1}});
      if (trial.isTraced)
        verdicts.reached = {false, true, true, true, true, true, false, true, true, true};
      script_({trial.edits, trial.game}, verdicts);
      for (const size_t check : {kFailing, kPassing, kOther}) {
        if (verdicts.broken[check]) verdicts.kept[check] = 0;
      }
    }
    return all;
  }

 private:
  Script script_;
};

SearchResult searchWith(ScriptedTestbed::Script script, CheckSet blocked = {},
                        const std::set<int>& makeshifts = {}) {
  ScriptedTestbed testbed(std::move(script));
  return EditSearch(testbed, CheckSet().set(kPassing), blocked)
      .mend(kFailing, {{6, 1, 2, 3, 4, 5}, makeshifts, {}, {{7, 8, 9}}});
}

TEST(EditSearch, PassesOverEditsThatDidNotRunOrBreakAnotherCheckInOneGame) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = !turn.has(6) && !turn.has(1) && !turn.has(3);
    verdicts.broken[kPassing] = turn.has(1) && turn.game == 37;
  });
  EXPECT_THAT(result.mend, ElementsAre(3));
}

TEST(EditSearch, OfTwoMendsPrefersTheLineThatOnlyFailingGamesRun) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = turn.game < 10 && !turn.has(1) && !turn.has(4);
    if (!verdicts.reached.empty()) verdicts.reached[4] = turn.game < 10;
  });
  EXPECT_THAT(result.mend, ElementsAre(4));
}

TEST(EditSearch, FindsEditsThatMustBeMadeTogether) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = !turn.has(2);
    verdicts.broken[kPassing] = turn.has(2) && !turn.has(4) && turn.game > 5;
  });
  EXPECT_THAT(result.mend, UnorderedElementsAre(2, 4));
}

TEST(EditSearch, MendsAHabitEverywhereThatItMattersAndNowhereElse) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = !turn.has(7) || !turn.has(9);
  });
  EXPECT_THAT(result.mend, ElementsAre(7, 9));
}

TEST(EditSearch, AnEditThatMendsOnlySomeGamesHasAGain) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = turn.game >= (turn.has(4) ? 30 : turn.has(1) ? 3 : 0);
  });
  EXPECT_THAT(result.mend, IsEmpty());
  EXPECT_GT(result.records.at(4).gain, result.records.at(1).gain);
  EXPECT_GT(result.records.at(1).gain, 0);
  EXPECT_FALSE(result.records.at(2).helps);
}

TEST(EditSearch, NotesWhatOnlyFailingGamesRunAndWhatChangesTheWrongAnswer) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = turn.game < 10;
    verdicts.broken[kPassing] = turn.has(3);
    verdicts.wrongAnswer[kFailing] = turn.has(2) || turn.has(3) ? 1 : 2;
    if (!verdicts.reached.empty()) verdicts.reached[2] = turn.game < 10;
  });
  EXPECT_DOUBLE_EQ(result.records.at(2).correlation, 1);
  EXPECT_DOUBLE_EQ(result.records.at(1).correlation, 0.5);
  EXPECT_TRUE(result.records.at(2).sways);
  EXPECT_FALSE(result.records.at(1).sways);
  EXPECT_FALSE(result.records.at(3).sways);
  EXPECT_TRUE(result.records.at(3).harms);
}

TEST(EditSearch, OneGameIsTooFewToConfirmAMakeshiftOrToJoinTwoChecks) {
  const auto script = [](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = verdicts.broken[kOther] = turn.game == 3 && !turn.has(1);
  };
  EXPECT_EQ(searchWith(script).mended, CheckSet().set(kFailing));
  EXPECT_THAT(searchWith(script, {}, {1}).mend, IsEmpty());
}

TEST(EditSearch, KeepingARuleFromBeingTestedIsNoMend) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = !turn.has(1);
    verdicts.kept[kFailing] = turn.game == 0 ? 1 : 0;
  });
  EXPECT_THAT(result.mend, IsEmpty());
}

TEST(EditSearch, HarmToACheckThatFailsAnywayIsStillHarm) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = !turn.has(1);
    verdicts.broken[kOther] = turn.game < 4 || turn.has(1);
  });
  EXPECT_THAT(result.mend, IsEmpty());
}

TEST(EditSearch, SaysWhichOtherChecksTheEditMends) {
  const SearchResult result = searchWith([](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = verdicts.broken[kOther] = !turn.has(5);
  });
  EXPECT_EQ(result.mended, CheckSet().set(kFailing).set(kOther));
}

TEST(EditSearch, OnlyAPlainEditMayBringAHiddenBugToLight) {
  const auto script = [](const Turn& turn, GameVerdicts& verdicts) {
    verdicts.broken[kFailing] = !turn.has(1);
    verdicts.broken[kOther] = turn.has(1);
    verdicts.kept[kOther] = 0;
  };
  EXPECT_THAT(searchWith(script, CheckSet().set(kOther)).mend, ElementsAre(1));
  EXPECT_THAT(searchWith(script, CheckSet().set(kOther), {1}).mend, IsEmpty());
}

}  // namespace
}  // namespace hangjury
