#include "properties/evil/checks/likeness.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// Each language has its own way to write truth, nothing and fractions.
std::string inAnyLanguage(const std::string& item, const std::string& type) {
  if (type == "boolean") return lowercased(item);
  const std::optional<double> number = type == "double" ? parseNumber<double>(item) : std::nullopt;
  return number ? fmt::format("{:.4f}", *number) : item == "None" ? "null" : item;
}

Words meaningOf(const Outcome& outcome, const Call& call, const Rules& rules) {
  if (outcome.result == Result::Threw) {
    if (!outcome.thrownTypes.empty()) return outcome.thrownTypes;
    return {std::to_string(static_cast<int>(outcome.thrown))};
  }
  if (outcome.result == Result::Number) return {std::to_string(outcome.number)};
  if (outcome.result == Result::Text) return {symbolsIn(outcome.text, rules.contract)};
  Words items = outcome.items;
  if (call.method == Method::Also) {
    const std::string& type = rules.api.members[call.member].result;
    for (std::string& item : items) item = inAnyLanguage(item, type);
    if (type.starts_with("List") || type.ends_with("[]")) return items;
  }
  std::ranges::sort(items);
  return items;
}

}  // namespace

bool meanTheSame(const Outcome& one, const Outcome& other, const Call& call, const Rules& rules) {
  return one.result == other.result && meaningOf(one, call, rules) == meaningOf(other, call, rules);
}

EvilVerdict sameAsModelAt(const Step& step, const Outcome* modelCall) {
  if (modelCall == nullptr) return unjudged();
  const size_t index = step.model->played->indexOf(modelCall);
  const Call& call = step.played->scenario.calls[index];
  if (call.method == Method::AnyWord) return held();  // Any word will do.
  if (index >= step.played->trace.size()) return prevented();
  const Outcome& own = step.played->trace[index];
  Outcome due = *modelCall;
  if (call.method == Method::GuessesLeft && !step.isStart()) {
    // A count that was wrong before the guess is another check's to report.
    const std::optional<int> before = step.previous->state.left;
    const std::optional<int> rightBefore = step.model->previous->state.left;
    if (before && rightBefore)
      due.number = static_cast<int>(long{due.number} + *before - *rightBefore);
  }
  if (meanTheSame(own, due, call, *step.rules)) return held();
  const bool isUnanswered = &own != step.outcome && modelCall->returned() && !own.returned();
  return isUnanswered ? prevented() : broken(&own, std::move(due));
}

std::optional<Breach> differenceFromModel(const Step& step) {
  std::optional<Breach> breach = sameAsModelAt(step, step.model->outcome).breach;
  for (const Method accessor : step.rules->accessors) {
    if (!breach) breach = sameAsModelAt(step, step.model->state.of(accessor)).breach;
  }
  return breach;
}

}  // namespace hangjury::evil
