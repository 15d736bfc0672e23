#include "properties/evil/progress.h"

#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// What stubs throw on purpose, as opposed to what a slip makes the language throw.
bool isPlaceholder(const Outcome& thrown) {
  const std::string text = lowercased(thrown.text);
  constexpr std::string_view kTypes[] = {"runtimeexception", "exception", "error", "assertion"};
  constexpr std::string_view kWords[] = {"unsupported", "implement", "todo"};
  return std::ranges::any_of(kTypes, [&](auto type) { return text.starts_with(type); }) ||
         std::ranges::any_of(kWords, [&](auto word) { return text.find(word) != text.npos; });
}

bool isThwarted(const Step& guess) {
  const State& before = guess.previous->state;
  const bool looksOver = before.left.value_or(1) < 1 || (before.words && before.words->empty());
  return (guess.outcome->threw(Thrown::Other) ||
          (guess.outcome->threw(Thrown::BadState) && looksOver)) &&
         !isPlaceholder(*guess.outcome);
}

}  // namespace

void Progress::watch(const PlayedScenario& played) {
  if (changed_ || played.purpose != Purpose::Steps) return;
  crashed_ |= abnormalCall(played.trace) != nullptr;
  const std::vector<Step>& steps = played.steps[0];
  for (const Step& step : steps) {
    throws_ |= !step.isIrregular() && step.outcome->result == Result::Threw;
    if (step.isStart()) continue;
    changed_ |= firstDisagreement(step.state, step.previous->state) || !step.outcome->items.empty();
  }
  refuses_ |= !steps.empty() && steps[0].badArgument && threwOneOf(steps[0].due, *steps[0].outcome);
  startCrashes_ |=
      !steps.empty() && steps[0].outcome->threw(Thrown::Other) && !isPlaceholder(*steps[0].outcome);
  if (steps.size() < 2 || !steps[0].isJudged() || steps[0].isEdge()) return;
  const State& start = steps[0].state;
  constructs_ |= (start.words && !start.words->empty()) || start.wordCount > 0 ||
                 start.symbols == std::string(steps[0].setup->length, '-') ||
                 (start.left > 1 && start.left == steps[0].setup->max);
  thwarted_ |= isThwarted(steps[1]);
  returned_ |= steps[1].outcome->returned();
}

}  // namespace hangjury::evil
