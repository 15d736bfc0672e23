// The engine on the smallest game there is: the submission must double a number.
#include "properties/engine/judge.h"

#include <gmock/gmock.h>

#include <numeric>

namespace hangjury::engine {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr int kHangs = -1;

struct Doubling {
  int given;
  int answer;

  size_t games() const { return 1; }
  size_t turns() const { return 1; }
  std::optional<Breakdown> breakdown() const {
    return answer == kHangs ? std::optional(Breakdown::Hang) : std::nullopt;
  }
  void forEachStep(int /*use*/, auto visit) const { visit(*this); }
};

struct DoublingTypes {
  using Case = int;
  using Played = Doubling;
  using Step = Doubling;
  struct Breach {
    std::string symptom;
  };
  using CheckUse = int;
};

Check<DoublingTypes> doubles() {
  return {.id = "doubles",
          .stage = Stage::Guessing,
          .judge = [](const Doubling& step) -> Verdict<DoublingTypes::Breach> {
            if (step.answer == 2 * step.given) return {.cases = 1};
            return {1, {{step.answer < 2 * step.given ? "low" : "high"}}};
          },
          .diagnoses = {{"squares", "square", "Is that twice?", [](const auto& seen) {
                           return seen.step.answer == seen.step.given * seen.step.given;
                         }}}};
}

/// Plays 20 to 29 as its core and 30 to 99 later. Each game takes `secondsPerGame`.
class DoublingRunner : public Runner<DoublingTypes> {
 public:
  using Submission = std::function<int(int given, bool fresh)>;

  explicit DoublingRunner(Submission submission, double secondsPerGame = 0)
      : Runner({.restartLimits = {kLimit, kLimit, kLimit}, .sharedStateCheck = "alone"},
               {doubles(), {.id = "alone", .stage = Stage::Sharing}}),
        submission_(std::move(submission)),
        secondsPerGame_(secondsPerGame) {}

  std::string playPlan(TestRun<DoublingTypes>& run) override {
    std::vector<int> cases(80);
    std::iota(cases.begin(), cases.end(), 20);
    run.playCore(std::span(cases).first(10));
    run.playLater(std::span(cases).subspan(10));
    return "";
  }

  double clock() override { return clock_; }

  Batch playSome(std::span<const int> cases, const PlayTerms& terms) override {
    const SharedPlayed played = replay(cases[0], terms);
    if (played->breakdown()) terms.restarts.count(Breakdown::Hang, "doubling");
    return {{played}, 1};
  }

  SharedPlayed replay(const int& given, const PlayTerms& terms) override {
    clock_ += secondsPerGame_;
    return std::make_shared<Doubling>(Doubling{given, submission_(given, terms.fresh)});
  }

  size_t gamesIn(const int& /*given*/) const override { return 1; }

  bool isSimpler(const Failure<DoublingTypes>& left,
                 const Failure<DoublingTypes>& right) const override {
    return left.step->given < right.step->given;
  }

  Reproduction reproductionOf(const Failure<DoublingTypes>& failure) const override {
    return {failure.step->given, failure.step->answer == kHangs, true};
  }

  SmallerCases smallerCases(const int& given, size_t skipped) const override {
    return [given, next = static_cast<int>(skipped)]() mutable {
      return next < given ? std::optional(SmallerCase{next++, 1}) : std::nullopt;
    };
  }

  void explain(Finding& finding, const Check<DoublingTypes>& /*check*/,
               const Failure<DoublingTypes>& failure, double /*untilClock*/) override {
    finding.message = describeBeside(failure, failure);
  }

  std::string describeBeside(const Failure<DoublingTypes>& failure,
                             const Failure<DoublingTypes>& /*explained*/) const override {
    return "Wrong at " + std::to_string(failure.step->given) + ".";
  }

 private:
  static constexpr RestartLimit kLimit{.inAll = 3, .ofOneCause = 3};

  Submission submission_;
  double secondsPerGame_;
  double clock_ = 0;
};

Judgement judgeDoubling(DoublingRunner::Submission submission, double secondsPerGame = 0) {
  DoublingRunner runner(std::move(submission), secondsPerGame);
  return judge(runner, Budgets(), wantsEveryCheck);
}

TEST(Engine, PassesWhatWasExercisedAndBlocksWhatWasNot) {
  const Judgement judgement = judgeDoubling([](int given, bool) { return 2 * given; });
  EXPECT_EQ(judgement.games, 80U);
  EXPECT_EQ(judgement.findings[0].status, Status::Pass);
  EXPECT_EQ(judgement.findings[1].status, Status::Blocked);
  EXPECT_EQ(judgement.findings[1].stage, Stage::Sharing);
}

TEST(Engine, ShrinksToTheSmallestCaseWithTheSameSymptomAndNamesTheMistake) {
  const Finding finding = judgeDoubling([](int given, bool) { return given * given; }).findings[0];
  EXPECT_EQ(finding.message, "Wrong at 3.");
  EXPECT_EQ(finding.facts.symptom, "high");
  EXPECT_EQ(finding.diagnosis, "squares");
}

TEST(Engine, GivesNoDiagnosisThatMispredictsOneStepAndTellsOfOtherSymptoms) {
  const Finding finding =
      judgeDoubling([](int given, bool) { return given == 77 ? 0 : given * given; }).findings[0];
  EXPECT_EQ(finding.diagnosis, "");
  EXPECT_THAT(finding.message, HasSubstr("another way too. Wrong at 77."));
}

TEST(Engine, NeverShrinksAHangAndStopsAtTheLimitOnRestarts) {
  const Judgement judgement = judgeDoubling([](int, bool) { return kHangs; });
  EXPECT_EQ(judgement.findings[0].message, "Wrong at 20.");
  EXPECT_EQ(judgement.games, 3U);
}

TEST(Engine, ChargesNothingThatAFreshStateDoesNotShow) {
  const Judgement judgement =
      judgeDoubling([](int given, bool fresh) { return given > 50 && !fresh ? 0 : 2 * given; });
  EXPECT_EQ(judgement.findings[0].status, Status::Pass);
  EXPECT_TRUE(judgement.failedOnlyAfterOthers);
}

TEST(Engine, LetsSlowCodeFinishTheCoreAndCountsTheRestAsCutShort) {
  const Judgement judgement = judgeDoubling([](int given, bool) { return 2 * given; }, 0.6);
  EXPECT_EQ(judgement.games, 10U);
  EXPECT_EQ(judgement.gamesCutShort, 70U);
}

TEST(Engine, FindsALinkToACheckThatDoesNotExist) {
  Check<DoublingTypes> check = doubles();
  check.needs = {"doubles", "halves"};
  check.links = {{.effect = Link::Fold, .cause = "triples"}};
  EXPECT_THAT(danglingLinks(std::vector{check}),
              ElementsAre("doubles -> halves", "doubles -> triples"));
}

}  // namespace
}  // namespace hangjury::engine
