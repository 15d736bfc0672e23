#include "properties/evil/leave_out.h"

namespace hangjury::evil {
namespace {

/// All guesses go only once leaving out a letter has been tried.
constexpr int kMostBreakdownsAtLetters = 5;

std::string letterCause(char letter) { return std::string("letter ") + letter; }

std::string comparisonCause(Purpose purpose) {
  return "comparison " + std::to_string(static_cast<int>(purpose));
}

std::string causeOf(const PlayedScenario& played, const Outcome& call) {
  if (call.whileLoading) return "starting";
  if (played.purpose != Purpose::Steps) return comparisonCause(played.purpose);
  const Setup& setup = played.scenario.managers[0];
  if (isHeavy(setup)) return "heavy game";
  if (setup.length < 1 || setup.max < 0) return "bad argument";
  if (startingWords(setup).empty()) return "no word";
  const Call& made = played.scenario.calls[played.indexOf(&call)];
  if (made.method == Method::Construct || made.method == Method::Start) {
    return setup.max == 0 ? "max of zero" : "starting";
  }
  if (made.method != Method::Record) return keyOf(made.method);
  const auto step = std::ranges::find(played.steps[0], &call, &Step::outcome);
  if (step->noGuessLeft || !step->certain) return "no guess left";
  return step->repeat ? "repeat" : letterCause(made.letter);
}

/// Returns whether anything of the game is left.
bool trimGame(Game& game, const engine::Restarts& restarts) {
  Setup& setup = game.setup;
  if (restarts.avoids("starting") || (restarts.avoids("heavy game") && isHeavy(setup)))
    return false;
  if (setup.length < 1 || setup.max < 0) return !restarts.avoids("bad argument");
  if (restarts.avoids("no word") && startingWords(setup).empty()) return false;
  if (restarts.avoids("max of zero") && setup.max == 0) return false;
  if (restarts.avoids("no guess left")) setup.max = std::max(setup.max, 100);
  if (restarts.countOf("letter") >= kMostBreakdownsAtLetters) game.guesses.clear();
  std::string kept;
  for (const char letter : game.guesses) {
    const bool repeat = kept.find(letter) != std::string::npos;
    if (!restarts.avoids(letterCause(letter)) && !(repeat && restarts.avoids("repeat")))
      kept += letter;
  }
  game.guesses = kept;
  return true;
}

}  // namespace

void countBreakdowns(const PlayedCase& played, engine::Restarts& restarts) {
  for (const PlayedScenario& scenario : played.scenarios()) {
    if (const Outcome* call = abnormalCall(scenario.trace)) {
      restarts.count(breakdownOf(*call), causeOf(scenario, *call));
    }
  }
}

std::optional<TestCase> withoutAvoided(TestCase testCase, const engine::Restarts& restarts) {
  if (!restarts.any()) return testCase;
  if (restarts.avoids(comparisonCause(testCase.purpose)) || !trimGame(testCase.game, restarts) ||
      (testCase.other && !trimGame(*testCase.other, restarts))) {
    return std::nullopt;
  }
  return testCase;
}

void removeAvoided(Scenario& scenario, const engine::Restarts& restarts) {
  if (!restarts.any()) return;
  std::erase_if(scenario.calls,
                [&](const Call& call) { return restarts.avoids(keyOf(call.method)); });
}

}  // namespace hangjury::evil
