#include "properties/progress.h"

#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// What stubs throw on purpose, as opposed to what a slip makes the language throw.
bool isPlaceholder(const Outcome& thrown) {
  const std::string text = lowercased(thrown.text);
  constexpr std::string_view kTypes[] = {"runtimeexception", "exception", "error", "assertion"};
  constexpr std::string_view kWords[] = {"unsupported", "implement", "todo"};
  return std::ranges::any_of(kTypes, [&](auto type) { return text.starts_with(type); }) ||
         std::ranges::any_of(kWords, [&](auto word) { return text.find(word) != text.npos; });
}

bool isThwarted(const Moment& guess) {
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
  const std::vector<Moment>& moments = played.moments[0];
  for (const Moment& moment : moments) {
    changed_ |= !moment.isStart() && firstDisagreement(moment.state, moment.previous->state);
  }
  if (moments.size() < 2 || !moments[0].isStep() || moments[0].isEdge()) return;
  const State& start = moments[0].state;
  constructs_ |= (start.words && !start.words->empty()) ||
                 (start.left > 1 && start.left == moments[0].setup->max);
  thwarted_ |= isThwarted(moments[1]);
  returned_ |= moments[1].outcome->returned();
}

}  // namespace hangjury
