#pragma once

#include <map>

#include "properties/engine/runner.h"
#include "properties/evil/checks/check.h"
#include "properties/evil/judge.h"
#include "properties/evil/progress.h"

namespace hangjury::evil {

using EvilFailure = engine::Failure<EvilTypes>;

/// Runs a plan on an implementation, for the engine. The arguments must outlive it.
class EvilRunner : public engine::Runner<EvilTypes> {
 public:
  EvilRunner(Implementation& implementation, const Plan& plan, const EvilOptions& options);

  /// Which call first left a thread running, in a sentence; empty if none did.
  const std::string& threadNote() const { return threadNote_; }

  /// The smallest case of each check that has been explained.
  const std::map<std::string, TestCase>& failingCases() const { return failingCases_; }

  /// The first step that went otherwise than the course's solution's, in a sentence; or empty.
  const std::string& unlikeSolution() const { return unlikeSolution_; }

  std::string playPlan(engine::TestRun<EvilTypes>& run) override;
  double clock() override;
  Batch playSome(std::span<const TestCase> cases, const engine::PlayTerms& terms) override;
  SharedPlayed replay(const TestCase& testCase, const engine::PlayTerms& terms) override;
  size_t gamesIn(const TestCase& testCase) const override;

  bool isSimpler(const EvilFailure& left, const EvilFailure& right) const override;
  Reproduction reproductionOf(const EvilFailure& failure) const override;
  SmallerCases smallerCases(const TestCase& testCase, size_t skipped) const override;

  void explain(Finding& finding, const EvilCheck& check, const EvilFailure& failure,
               double untilClock) override;
  std::string describeBeside(const EvilFailure& failure,
                             const EvilFailure& explained) const override;

 private:
  void playLaterCases(engine::TestRun<EvilTypes>& run);
  void addScenarios(const TestCase& testCase, const engine::PlayTerms& terms,
                    std::vector<Scenario>& scenarios) const;
  /// A getter that settles on a word must fail `call-order`, and not spoil every other game.
  void noticeWhetherLookingMatters(engine::TestRun<EvilTypes>& run);
  /// Short runs of games that may show why a case failed only after others.
  std::vector<TestCase> pairsEndingIn(const TestCase& suspect) const;
  void watch(const PlayedCase& played);

  Implementation& implementation_;
  const Plan& plan_;
  const EvilOptions& options_;
  PreparedRules rules_;
  Abilities abilities_;
  std::map<std::string, TestCase> failingCases_;
  bool lookingMatters_ = false;
  Progress progress_;
  std::string threadNote_;
  std::string unlikeSolution_;
};

}  // namespace hangjury::evil
