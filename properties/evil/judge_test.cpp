#include "properties/evil/judge.h"

#include <gmock/gmock.h>

#include "properties/evil/checks/check.h"
#include "properties/evil/testing/faulty_manager.h"
#include "reference/evil/reference.h"

namespace hangjury::evil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Plan& fullPlan() {
  static const Plan plan = makePlan(143, false);
  return plan;
}

/// Enough for any of the faults here, and far quicker.
const Plan& shortPlan() {
  static const Plan plan = [] {
    Plan shortened = fullPlan();
    shortened.large.resize(1);
    return shortened;
  }();
  return plan;
}

Judgement judged(Implementation&& implementation) {
  return judgeBehavior(implementation, shortPlan(), {.code = {Dialect("java")}});
}

std::vector<std::string> idsWith(const Judgement& judgement, Status status) {
  std::vector<std::string> ids;
  for (const Finding& finding : judgement.findings) {
    const bool followsFromAnother = finding.id.starts_with("game-") && status != Status::Pass;
    if (finding.status == status && !followsFromAnother) ids.push_back(finding.id);
  }
  return ids;
}

const Finding& findingOf(const Judgement& judgement, std::string_view id) {
  return *std::ranges::find(judgement.findings, id, &Finding::id);
}

/// Ends each trace at the first call that `matches`.
template <typename Matches>
Faulty::Tamper endingAt(Result result, int& count, Matches matches) {
  return [=, &count](const Scenario& scenario, Trace& trace) {
    for (size_t i = 0; i < trace.size(); ++i) {
      if (trace[i].result == Result::NotMade || !matches(scenario, scenario.calls[i])) continue;
      trace.resize(i);
      trace.push_back({.result = result, .text = "stopped"});
      ++count;
    }
  };
}

TEST(Judge, PassesTheReferenceOnEveryCheckInHundredsOfGames) {
  const Judgement judgement = judgeBehavior(*makeReference(), fullPlan());
  EXPECT_EQ(idsWith(judgement, Status::Pass).size(), behaviorCatalog().checks.size());
  EXPECT_GT(judgement.games, 600);
}

TEST(Judge, FollowsTheContract) {
  const Contract fewest{{TieStep::Fewest, TieStep::First}, ""};
  const auto failures = [](Implementation&& implementation, const Contract& contract) {
    return idsWith(judgeBehavior(implementation, shortPlan(), {{.contract = contract}}),
                   Status::Fail);
  };
  EXPECT_THAT(failures(std::move(*makeReference(fewest)), fewest), IsEmpty());
  EXPECT_THAT(failures(Faulty(Fault::None), fewest), ElementsAre("pattern-format", "tie-break"));
  EXPECT_THAT(failures(Faulty(Fault::TiesGoLast), {.ties = {}}), IsEmpty());
}

struct Variation {
  Fault fault;
  std::string check;
  std::string diagnosis;
};

void PrintTo(const Variation& variation, std::ostream* out) { *out << variation.check; }

class OneFault : public testing::TestWithParam<Variation> {};

TEST_P(OneFault, FailsItsOwnCheckAloneWithItsNameAndATinyGame) {
  const Judgement judgement = judged(Faulty(GetParam().fault));
  ASSERT_THAT(idsWith(judgement, Status::Fail), ElementsAre(GetParam().check));
  const Finding& finding = findingOf(judgement, GetParam().check);
  EXPECT_EQ(finding.diagnosis, GetParam().diagnosis);
  EXPECT_LE(finding.counterexample->dictionary.size(), 3);
  EXPECT_LE(finding.counterexample->guesses.size(), 3);
  EXPECT_NE(finding.counterexample->expected, finding.counterexample->actual);
}

INSTANTIATE_TEST_SUITE_P(
    Judge, OneFault,
    testing::ValuesIn(std::vector<Variation>{
        {Fault::AcceptsLengthZero, "constructor-rejects", "length-zero-allowed"},
        {Fault::RefusesMaxZero, "constructor-accepts", "max-zero-refused"},
        {Fault::StartsWithAGuess, "initial-state", ""},
        {Fault::TrailingSpace, "pattern-format", "trailing-space"},
        {Fault::ForgetsLetters, "pattern-letters", "earlier-letters-forgotten"},
        {Fault::PatternWithoutWords, "pattern-empty", "pattern-without-words"},
        {Fault::RebuildsPattern, "pattern-stored", "pattern-rebuilt"},
        {Fault::CopiesWords, "sets-stored", "words-copied"},
        {Fault::FirstFamily, "largest-family", "always-first-family"},
        {Fault::TiesGoLast, "tie-break", "ties-go-last"},
        {Fault::HitsCost, "guesses-left", "hits-cost-too"},
        {Fault::CountsOnce, "record-count", "count-at-most-one"},
        {Fault::ShowsOnlyMisses, "guesses-recorded", "only-misses-recorded"},
        {Fault::UnsortedGuesses, "sorted-sets", "guesses-unsorted"},
        {Fault::NoTestForWords, "record-state", "no-words-not-tested"},
        {Fault::AcceptsRepeats, "record-repeat", "repeats-not-tested"},
        {Fault::RepeatTestedFirst, "exception-order", "repeat-tested-first"},
        {Fault::RepeatCosts, "rejected-call-harmless", "refused-guess-costs"},
        {Fault::NeedsPatternCall, "call-order", "needs-pattern-call"},
        {Fault::SharesGuessesLeft, "games-independent", "shared-fields"},
        {Fault::EmptiesDictionary, "dictionary-untouched", "dictionary-changed"},
        {Fault::ThrowsOnQ, "runs-cleanly", ""},
    }));

TEST(Judge, ShowsATieInTwoWordsAndOneGuess) {
  const Counterexample example =
      *findingOf(judged(Faulty(Fault::TiesGoLast)), "tie-break").counterexample;
  EXPECT_THAT(example.dictionary, ElementsAre("a", "b"));
  EXPECT_EQ(example.guesses, "a");
  EXPECT_THAT(example.families, ElementsAre(FamilyRow{"-", {"b"}, 1, true, false},
                                            FamilyRow{"a", {"a"}, 1, false, true}));
  EXPECT_THAT(example.snippet, HasSubstr("m.words());   // expected [b], got [a]"));
}

TEST(Judge, CreditsTheMembersThatWorkWhileGuessesChangeNothing) {
  const Judgement judgement = judged(Faulty(Fault::DoesNothing));
  EXPECT_EQ(judgement.notBegun, "");
  EXPECT_EQ(findingOf(judgement, "initial-state").status, Status::Pass);
  EXPECT_EQ(findingOf(judgement, "game-finishes").status, Status::Fail);
  EXPECT_EQ(findingOf(judgement, "game-evil").status, Status::Blocked);
}

TEST(Judge, PassesNothingWithoutAWorkingGuessWherePartsEarnNoCredit) {
  Faulty stub(Fault::DoesNothing);
  const Judgement judgement = judgeBehavior(stub, shortPlan(), {.creditsParts = false});
  EXPECT_THAT(judgement.notBegun, HasSubstr("not begun"));
  EXPECT_THAT(idsWith(judgement, Status::Pass), IsEmpty());
}

TEST(Judge, PutsASpoiledGameUnderTheRuleThatSpoiledIt) {
  const auto spoiled = [](Fault fault) {
    std::vector<std::string> found;
    for (const Finding& finding : judged(Faulty(fault)).findings) {
      if (!finding.id.starts_with("game-") || finding.status != Status::Fail) continue;
      found.insert(found.end(), {finding.id, finding.causedBy.at(0)});
    }
    return found;
  };
  EXPECT_THAT(spoiled(Fault::ForgetsLetters), ElementsAre("game-finishes", "pattern-letters"));
  EXPECT_THAT(spoiled(Fault::HitsCost), ElementsAre("game-fair", "guesses-left"));
  EXPECT_THAT(spoiled(Fault::FirstFamily), ElementsAre("game-evil", "largest-family"));
  EXPECT_THAT(spoiled(Fault::TiesGoLast), IsEmpty());
  EXPECT_THAT(spoiled(Fault::TrailingSpace), IsEmpty());
}

TEST(Judge, ChargesSlownessOnManyWordsToLargeDictionaryAlone) {
  int hangs = 0;
  const Judgement judgement = judged(Faulty(
      Fault::None, endingAt(Result::Hung, hangs, [](const Scenario& scenario, const Call& call) {
        return call.method == Method::Record && scenario.managers[0].dictionary->size() > 100;
      })));
  EXPECT_THAT(idsWith(judgement, Status::Fail), ElementsAre("large-dictionary"));
  EXPECT_THAT(idsWith(judgement, Status::Blocked), IsEmpty());
}

TEST(Judge, GivesTheFirstLargeGameAShareOfTheTimeAndTheLargestAllOfIt) {
  std::vector<double> seconds;
  Faulty timed(Fault::None, [&](const Scenario& scenario, Trace&) {
    if (isLarge(scenario.managers[0])) seconds.push_back(scenario.secondsInAll);
  });
  judgeBehavior(timed, fullPlan());
  const double budget = Budgets().largeGames;
  EXPECT_THAT(seconds, ElementsAre(testing::DoubleNear(budget / 4, 0.2), testing::Ge(budget)));
}

TEST(Judge, LeavesOutALetterThatHangsTwiceAndJudgesTheRest) {
  int hangs = 0;
  const Judgement judgement = judged(Faulty(
      Fault::TiesGoLast, endingAt(Result::Hung, hangs, [](const Scenario&, const Call& call) {
        return call.letter == 'k';
      })));
  EXPECT_THAT(idsWith(judgement, Status::Fail), ElementsAre("tie-break", "runs-cleanly"));
  EXPECT_THAT(idsWith(judgement, Status::Blocked), IsEmpty());
  EXPECT_EQ(hangs, 2);
}

TEST(Judge, BlocksWhatAnAccessorThatAlwaysCrashesPrevents) {
  int crashes = 0;
  const Judgement judgement = judged(
      Faulty(Fault::None, endingAt(Result::Died, crashes, [](const Scenario&, const Call& call) {
               return call.method == Method::Guesses;
             })));
  EXPECT_THAT(idsWith(judgement, Status::Fail), ElementsAre("runs-cleanly"));
  EXPECT_THAT(findingOf(judgement, "guesses-recorded").causedBy, ElementsAre("runs-cleanly"));
  EXPECT_EQ(findingOf(judgement, "tie-break").status, Status::Pass);
}

TEST(Judge, ChargesAnExitWhereARefusalWasDueToThatRule) {
  int exits = 0;
  const Judgement judgement = judged(
      Faulty(Fault::None, endingAt(Result::Died, exits, [](const Scenario& scenario, const Call&) {
               return scenario.managers[0].length < 1;
             })));
  EXPECT_THAT(idsWith(judgement, Status::Fail), ElementsAre("constructor-rejects"));
}

TEST(Judge, ChargesNothingForAFailureThatNeedsManyEarlierGames) {
  int games = 0;
  const Judgement judgement =
      judged(Faulty(Fault::None, [&](const Scenario& scenario, Trace& trace) {
        games = scenario.fresh ? 0 : games + 1;
        for (Outcome& outcome : trace) outcome.number += games > 500 ? 1 : 0;
      }));
  EXPECT_THAT(idsWith(judgement, Status::Fail), IsEmpty());
  EXPECT_TRUE(judgement.failedOnlyAfterOthers);
}

TEST(Judge, FindsTheOneEarlierGameThatSpoilsALaterOne) {
  bool spoilt = false;
  const Judgement judgement =
      judged(Faulty(Fault::None, [&](const Scenario& scenario, Trace& trace) {
        spoilt = spoilt && !scenario.fresh;
        for (size_t i = 0; i < trace.size(); ++i) {
          const Call& call = scenario.calls[i];
          const int length = scenario.managers[call.manager].length;
          spoilt = spoilt || length == 1000;
          if (spoilt && length == 7 && call.method == Method::GuessesLeft) ++trace[i].number;
        }
      }));
  EXPECT_THAT(idsWith(judgement, Status::Fail), ElementsAre("games-independent"));
  EXPECT_TRUE(findingOf(judgement, "games-independent").counterexample);
  EXPECT_FALSE(judgement.failedOnlyAfterOthers);
}

TEST(Judge, AHangInRareGamesLeavesOrdinaryOnesPlayable) {
  int hangs = 0;
  const Judgement judgement = judged(Faulty(
      Fault::None, endingAt(Result::Hung, hangs, [](const Scenario& scenario, const Call& call) {
        return call.method == Method::Pattern && scenario.managers[0].length == 2;
      })));
  EXPECT_THAT(idsWith(judgement, Status::Fail), ElementsAre("runs-cleanly"));
  EXPECT_EQ(findingOf(judgement, "game-finishes").status, Status::Pass);
}

TEST(Judge, EveryLinkLeadsToACheck) {
  EXPECT_THAT(engine::danglingLinks(everyCheck(PreparedRules())), IsEmpty());
}

TEST(Judge, AFindingCarriesItsFactsAndItsCase) {
  Faulty faulty(Fault::ThrowsOnQ);
  const EvilJudgement judgement = judgeBehavior(faulty, shortPlan(), {.code = {Dialect("java")}});
  const Facts& facts = findingOf(judgement, "runs-cleanly").facts;
  EXPECT_EQ(facts.role, "record");
  EXPECT_EQ(facts.end, CallEnd::Threw);
  EXPECT_THAT(facts.exception, testing::StartsWith("std::"));
  EXPECT_EQ(facts.step, 1U);
  EXPECT_EQ(judgement.failingCases.at("runs-cleanly").game.guesses, "q");
}

/// Takes 50 ms over each guess, by a clock of its own.
class Slow : public Faulty {
 public:
  using Faulty::Faulty;

  Trace play(const Scenario& scenario) override {
    seconds_ += 0.05 * std::ranges::count(scenario.calls, Method::Record, &Call::method);
    return Faulty::play(scenario);
  }
  double clock() override { return seconds_; }

 private:
  double seconds_ = 0;
};

TEST(Judge, LetsSlowCodeFinishTheCoreAndCountsTheRestAsCutShort) {
  const Judgement quick = judged(Faulty(Fault::None));
  const Judgement slow = judged(Slow(Fault::None));
  EXPECT_EQ(idsWith(slow, Status::Pass).size(), behaviorCatalog().checks.size());
  EXPECT_EQ(quick.gamesCutShort, 0);
  EXPECT_EQ(slow.games + slow.gamesCutShort, quick.games);
  EXPECT_THAT(idsWith(judged(Slow(Fault::ThrowsOnQ)), Status::Fail), ElementsAre("runs-cleanly"));
}

TEST(Judge, NamesACrashByWhatItsExceptionSays) {
  const auto diagnosisOf = [](std::string text) {
    const Judgement judgement = judged(Faulty(Fault::ThrowsOnQ, [&](const Scenario&, Trace& trace) {
      for (Outcome& outcome : trace) {
        if (outcome.threw(Thrown::Other)) outcome.text = text;
      }
    }));
    return findingOf(judgement, "runs-cleanly").diagnosis;
  };
  EXPECT_EQ(
      diagnosisOf(
          "NullPointerException: because the return value of \"java.util.Map.get(Object)\" is "
          "null"),
      "missing-map-key");
  EXPECT_EQ(diagnosisOf("NullPointerException: because \"this.words\" is null"),
            "field-still-null");
  EXPECT_EQ(diagnosisOf("NameError: name 'words' is not defined"), "self-missing");
}

TEST(Judge, DoesNotSayThatAWrongCountExplainsACostThatNeverVaries) {
  const Judgement judgement =
      judged(Faulty(Fault::HitsCost, [](const Scenario& scenario, Trace& trace) {
        for (size_t i = 0; i < trace.size(); ++i) {
          if (scenario.calls[i].method == Method::Record) trace[i].number = 0;
        }
      }));
  EXPECT_EQ(findingOf(judgement, "record-count").diagnosis, "count-always-zero");
  EXPECT_THAT(findingOf(judgement, "guesses-left").causedBy, IsEmpty());
}

TEST(Judge, NamesNoMistakeWhenNoneExplainsEveryStep) {
  const Judgement judgement =
      judged(Faulty(Fault::HitsCost, [](const Scenario& scenario, Trace& trace) {
        if (scenario.managers[0].length == 2) trace = Faulty(Fault::None).play(scenario);
      }));
  EXPECT_EQ(findingOf(judgement, "guesses-left").status, Status::Fail);
  EXPECT_EQ(findingOf(judgement, "guesses-left").diagnosis, "");
}

TEST(Catalog, StatesTheCoursesOwnRuleForTies) {
  const auto title = [](const Contract& contract) {
    const Catalog catalog = behaviorCatalog({.contract = contract});
    return std::ranges::find(catalog.checks, "tie-break", &CheckInfo::id)->title;
  };
  EXPECT_EQ(title({}), "When families tie, keep the one whose pattern sorts first.");
  EXPECT_THAT(title({{TieStep::Fewest, TieStep::First}}),
              HasSubstr("keep the one that reveals the fewest letters"));
  EXPECT_THAT(title({.ties = {}}), HasSubstr("any of them"));
}

TEST(Catalog, HasDistinctIds) {
  const Catalog catalog = behaviorCatalog();
  std::set<std::string> ids;
  for (const CheckInfo& check : catalog.checks) ids.insert(check.id);
  for (const DiagnosisInfo& diagnosis : catalog.diagnoses) ids.insert(diagnosis.id);
  EXPECT_EQ(ids.size(), catalog.checks.size() + catalog.diagnoses.size());
}

}  // namespace
}  // namespace hangjury::evil
