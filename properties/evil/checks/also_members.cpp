#include "properties/evil/checks/likeness.h"

namespace hangjury::evil {
namespace {

EvilVerdict judgeAlsoMembers(const Step& step) {
  // No rule says what such a member does in a game that cannot be played, or that has gone wrong.
  if (step.model == nullptr || !step.model->isJudged() || step.isEdge() ||
      differenceFromModel(step) || step.candidates != step.model->candidates) {
    return unjudged();
  }
  EvilVerdict verdict = unjudged();
  for (size_t i = 0; i < step.state.queries.size() && i < step.model->state.queries.size(); ++i) {
    const auto& [call, own] = step.state.queries[i];
    const Outcome& due = *step.model->state.queries[i].outcome;
    if (due.result != Result::Items) continue;
    if (!meanTheSame(*own, due, call, *step.rules))
      return broken(own, due, step.rules->api.members[call.member].name);
    verdict = held();
  }
  return verdict;
}

}  // namespace

EvilCheck alsoMembers(const PreparedRules& rules) {
  return {.id = "also-members",
          .stage = Stage::Guessing,
          .title = "The course's further methods return the right values.",
          .explanation =
              "A method that the course adds to the class, and that only reports on the game, "
              "must return what the course's own solution returns at every step.",
          .judge = judgeAlsoMembers,
          .needs = {"initial-state"},
          .use = {.reads = {Purpose::Also},
                  .ability = &Abilities::also,
                  .applies = rules.courseHasSolution && !rules.api.comparableMembers().empty(),
                  .needsSolution = true}};
}

}  // namespace hangjury::evil
