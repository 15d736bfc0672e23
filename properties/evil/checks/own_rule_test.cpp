#include "properties/evil/checks/own_rule.h"

#include <gmock/gmock.h>

#include "properties/evil/judge.h"
#include "reference/evil/reference.h"

namespace hangjury::evil {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Plays by a contract, but each missed letter among `costly` takes a further guess.
class CostlyLetters : public Implementation {
 public:
  CostlyLetters(std::string costly, const Contract& contract)
      : costly_(std::move(costly)), reference_(makeReference(contract)) {}

  Trace play(const Scenario& scenario) override {
    Trace trace = reference_->play(scenario);
    std::array<int, 2> further{};
    for (size_t i = 0; i < trace.size(); ++i) {
      const Call& call = scenario.calls[i];
      if (call.method == Method::Record && trace[i].returned() && trace[i].number == 0)
        further.at(call.manager) += costly_.find(call.letter) != std::string::npos ? 1 : 0;
      if (call.method == Method::GuessesLeft) trace[i].number -= further.at(call.manager);
    }
    return trace;
  }

 private:
  std::string costly_;
  std::unique_ptr<Implementation> reference_;
};

std::vector<std::string> failuresOf(CostlyLetters work, const Contract& course = {}) {
  const Rules rules{.contract = course,
                    .ownRule = {"A missed vowel costs two.", "", {"guesses-left"}},
                    .solution = std::make_shared<CostlyLetters>("aeiou", Contract())};
  Plan plan = makePlan(1, false, rules);
  plan.large.clear();
  std::vector<std::string> ids;
  for (const Finding& finding : judgeBehavior(work, plan, {rules}).findings) {
    if (finding.status == Status::Fail && !finding.id.starts_with("game-"))
      ids.push_back(finding.id + " " + finding.diagnosis);
  }
  return ids;
}

TEST(OwnRule, TellsWorkThatIgnoresTheRuleFromWorkThatGetsItPartlyRight) {
  EXPECT_THAT(failuresOf({"aeiou", {}}), IsEmpty());
  EXPECT_THAT(failuresOf({"", {}}), ElementsAre("own-rule standard-rule-kept"));
  EXPECT_THAT(failuresOf({"aeio", {}}), ElementsAre("own-rule rule-partly-kept"));
}

TEST(OwnRule, ChargesARuleThatIsTakenTooFarToTheStandardCheck) {
  EXPECT_THAT(failuresOf({"aeiouy", {}}), ElementsAre("guesses-left "));
}

TEST(OwnRule, JudgesNoCostOfAFamilyThatTheSolutionDidNotKeep) {
  const Contract lastWins{.ties = {TieStep::Last}};
  EXPECT_THAT(failuresOf({"aeiou", lastWins}, {.ties = {}}), IsEmpty());
  EXPECT_THAT(failuresOf({"aeiou", lastWins}), ElementsAre("tie-break ties-go-last"));
}

}  // namespace
}  // namespace hangjury::evil
