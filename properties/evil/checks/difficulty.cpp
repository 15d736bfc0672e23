#include <fmt/format.h>

#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// `largest-family` and `tie-break` have the hardest level's ordinary guesses, and this has the
/// rest.
EvilVerdict judgeDifficulty(const Step& step) {
  if (!step.isGuess() || !step.keptWholeFamily() || step.witness() == nullptr) return unjudged();
  if (step.rules->isHardest(*step.setup) && !step.isSecondBestTurn()) return unjudged();
  if (step.tookRightFamily()) return held(step.isSecondBestTurn());
  const Family& right = step.rightFamily();
  return broken(
      step.witness(), step.witnessOf(right),
      right.words.size() == step.taken->words.size() ? "tie" : "size",
      fmt::format("At this level, guess number {} keeps the {} family.", step.accepted.size(),
                  step.isSecondBestTurn() ? "second-best" : "best"));
}

std::string scheduleOf(const Contract& contract) {
  std::vector<std::string> levels;
  for (const auto& [name, every] : contract.difficulties) {
    levels.push_back(every == 0 ? name + " never does"
                                : fmt::format("{} does at guesses {}, {}, {} and so on", name,
                                              every, 2 * every, 3 * every));
  }
  return join(levels, "; ");
}

/// Whether it kept the largest family, unless guess number `turn` would have kept the second-best.
bool followsScheduleAt(const Observation& seen, size_t turn) {
  const Step& step = seen.step;
  const size_t largest = largestOf(step.families)[0]->words.size();
  if (step.families.size() == 1 || largestOf(step.families).size() > 1) return true;
  // A family that is neither the largest nor the second is no slip of the schedule.
  const auto isLarger = [&](const Family& family) {
    return family.words.size() > step.taken->words.size();
  };
  if (std::ranges::count_if(step.families, isLarger) > 1) return false;
  return (step.taken->words.size() < largest) ==
         (turn > 0 && keepsSecondBest(step.rules->contract, *step.setup, turn));
}

}  // namespace

EvilCheck difficulty(const PreparedRules& rules) {
  const auto isEasier = [](const Difficulty& level) { return level.secondBestEvery > 0; };
  return {
      .id = "difficulty",
      .stage = Stage::Guessing,
      .title = "An easier level keeps the second-best family on its schedule.",
      .explanation =
          "Families are ranked by size and then by the rule for ties. " +
          scheduleOf(rules.contract) +
          ". Hits and misses both count. If there is only one family, it is kept and the "
          "turn is used up.",
      .judge = judgeDifficulty,
      .diagnoses = {{"difficulty-ignored", "play every level as the hardest",
                     "You keep the largest family whatever the level. Where do you use the level "
                     "that the game was started with?",
                     [](const Observation& seen) { return followsScheduleAt(seen, 0); }},
                    {"schedule-off-by-one", "keep the second-best family one guess early or late",
                     "You keep the second-best family at the wrong guesses. Is the present guess "
                     "counted yet when you decide?",
                     [](const Observation& seen) {
                       const size_t turn = seen.step.accepted.size();
                       return turn == 1 ||
                              followsScheduleAt(seen,
                                                turn - 1 + 2 * static_cast<size_t>(seen.variant));
                     },
                     2}},
      .needs = {"largest-family"},
      .use = {.lookIn = Method::Record,
              .showsFamilies = true,
              .applies = std::ranges::any_of(rules.contract.difficulties, isEasier)},
      .links = {{.effect = Link::Forgive, .how = "tie", .cause = "tie-break"},
                {.effect = Link::Block, .cause = "largest-family"}}};
}

}  // namespace hangjury::evil
