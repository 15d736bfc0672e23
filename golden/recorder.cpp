#include "golden/recorder.h"

namespace hangjury {

Recorder::Recorder(ConsoleGame game, Implementation& implementation, double secondsPerCall)
    : game_(std::move(game)), implementation_(implementation), secondsPerCall_(secondsPerCall) {
  replayGame();
}

void Recorder::type(std::string word) {
  const size_t letters = recordedLetters(game_).size();
  game_.typed.push_back(std::move(word));
  if (recordedLetters(game_).size() > letters) return replayGame();
  output_ = renderConsole(game_, trace_, implementation_.abilities());
}

void Recorder::replayGame() {
  scenario_ = consoleScenario(game_);
  scenario_.secondsPerCall = secondsPerCall_;
  trace_ = implementation_.play(scenario_);
  output_ = renderConsole(game_, trace_, implementation_.abilities());
}

}  // namespace hangjury
