#include "properties/evil/step.h"

#include <gmock/gmock.h>

#include "properties/evil/checks/check.h"
#include "properties/evil/games/plan.h"
#include "reference/evil/reference.h"

namespace hangjury::evil {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The checks that a game breaks under `judged`, when the reference plays it by `played`.
Words brokenChecks(const Game& game, const Rules& judged, const Rules& played,
                   const std::function<void(const Call&, Outcome&)>& tamper = {}) {
  const PreparedRules rules(judged);
  std::vector<Scenario> scenarios = scenariosFor({game}, rules);
  std::vector<Trace> traces{makeReference(played)->play(scenarios[0])};
  for (size_t i = 0; tamper && i < traces[0].size(); ++i)
    tamper(scenarios[0].calls[i], traces[0][i]);
  const PlayedCase read({game}, scenarios, traces, rules, {});
  Words ids;
  for (const EvilCheck& check : behaviorChecks(rules)) {
    read.forEachStep(check.use, [&](const Step& step) {
      if (check.use.applies && check.judge(step).breach) ids.push_back(check.id);
    });
  }
  return ids;
}

/// A course that shows no words: only a pattern and any one word.
Rules wordlessCourse() {
  Rules rules;
  std::erase_if(rules.api.members, [](const Member& member) { return member.role == "words"; });
  rules.api.members.push_back(parseMember("any-word", "String secret()"));
  return rules;
}

TEST(Step, AWrongTieIsChargedOnceAndTheGameIsJudgedOnFromThere) {
  const Rules last{.contract = {.ties = {TieStep::Last}}};
  EXPECT_THAT(brokenChecks(gameOf("ab ac cb db", 2, 5, "azb"), {}, {}), IsEmpty());
  EXPECT_THAT(brokenChecks(gameOf("ab ac cb db", 2, 5, "az"), {}, last), ElementsAre("tie-break"));
}

TEST(Step, ACountThatStartsWrongIsNotChargedAgainAtEachGuess) {
  const auto oneMore = [](const Call& call, Outcome& outcome) {
    if (call.method == Method::GuessesLeft) ++outcome.number;
  };
  EXPECT_THAT(brokenChecks(gameOf("ab", 2, 5, "zay"), {}, {}, oneMore),
              ElementsAre("initial-state"));
}

TEST(Step, NothingIsJudgedAfterACallThatShouldHaveBeenRefused) {
  const Rules lax{.contract = {.responses = {{Situation::Repeat, {Response::Accept}}}}};
  EXPECT_THAT(brokenChecks(gameOf("ab", 2, 5, "aab"), {}, lax), ElementsAre("record-repeat"));
}

TEST(Step, WhatACourseLeavesOpenIsNeverJudged) {
  const Rules open{.contract = {.responses = {{Situation::Repeat, {Response::Open}}}}};
  EXPECT_THAT(brokenChecks(gameOf("ab", 2, 5, "aab"), open, {}), IsEmpty());
}

TEST(Step, TheFamilyIsInferredFromThePatternWhereNoWordsAreShown) {
  Rules last = wordlessCourse();
  last.contract.ties = {TieStep::Last};
  EXPECT_THAT(brokenChecks(gameOf("ab cb", 2, 5, "ab"), wordlessCourse(), last),
              ElementsAre("tie-break"));
}

TEST(Step, AWordThatContradictsThePatternDoesNotPassForAWrongChoice) {
  const auto firstWord = [](const Call& call, Outcome& outcome) {
    if (call.method == Method::AnyWord) outcome.text = "ab";
  };
  EXPECT_THAT(
      brokenChecks(gameOf("ab cb db", 2, 5, "ab"), wordlessCourse(), wordlessCourse(), firstWord),
      ElementsAre("any-word"));
}

}  // namespace
}  // namespace hangjury::evil
