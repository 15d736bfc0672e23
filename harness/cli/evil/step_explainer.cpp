#include "harness/cli/evil/step_explainer.h"

#include <fmt/format.h>

#include "harness/cli/terminal.h"
#include "harness/handouts/worked_example.h"
#include "harness/reports/layout.h"
#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury {

std::string StepExplainer::comment(const Recorder& recorder) {
  Scenario scenario = recorder.scenario();
  Trace trace = recorder.trace();
  const ConsoleGame& game = recorder.game();
  const std::string letters = recordedLetters(game);
  const evil::PlayedCase played({{game.setup, letters}}, {&scenario, 1}, {&trace, 1}, rules_,
                                abilities_);
  const std::vector<evil::Step>& steps = played.scenarios().front().steps.front();
  std::string text;
  if (steps.size() == letters.size() + 1 && !steps.back().families.empty()) {
    text = explainFamilies(steps.back(), proseColumns());
  }
  const std::string breaches = newBreaches(played);
  return text + breaches + (letters.empty() && !breaches.empty() ? "\n" : "");
}

std::string StepExplainer::newBreaches(const evil::PlayedCase& played) {
  std::string text;
  for (const evil::EvilCheck& check : evil::behaviorChecks(rules_)) {
    if (!appliesTo(check, abilities_)) continue;
    played.forEachStep(check.use, [&](const evil::Step& step) {
      const auto breach = check.judge(step).breach;
      if (!breach || std::ranges::count(brokenRules_, check.id) > 0) return;
      brokenRules_.push_back(check.id);
      text += hanging("  ", fmt::format("This step breaks {}: {}", check.id, check.title)) +
              hanging("    ", describeBreach(step, *breach, code_.dialect));
    });
  }
  return text;
}

}  // namespace hangjury
