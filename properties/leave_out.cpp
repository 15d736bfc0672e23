#include "properties/leave_out.h"

namespace hangjury {

void LeaveOut::notice(const PlayedTrial& played) {
  for (const PlayedScenario& scenario : played.scenarios()) {
    const Outcome* call = abnormalCall(scenario.trace);
    if (call == nullptr) continue;
    ++(call->result == Result::Hung ? hangs_ : crashes_);
    const Trouble trouble = troubleOf(scenario, *call);
    ++counts_[trouble];
    if (trouble.first == Kind::Letter) ++counts_[{Kind::Guess, 0}];
  }
}

LeaveOut::Trouble LeaveOut::troubleOf(const PlayedScenario& played, const Outcome& call) {
  if (call.whileLoading) return {Kind::Construction, 0};
  if (played.purpose != Purpose::Steps) return {Kind::Comparison, static_cast<int>(played.purpose)};
  const Setup& setup = played.scenario.managers[0];
  if (isHeavy(setup)) return {Kind::Heavy, 0};
  if (setup.length < 1 || setup.max < 0) return {Kind::BadArgument, 0};
  if (startingWords(setup).empty()) return {Kind::NoWord, 0};
  const Call& made = played.scenario.calls[played.indexOf(&call)];
  if (made.method == Method::Construct)
    return {setup.max == 0 ? Kind::MaxZero : Kind::Construction, 0};
  if (made.method != Method::Record) return {Kind::Accessor, static_cast<int>(made.method)};
  const auto moment = std::ranges::find(played.moments[0], &call, &Moment::outcome);
  if (moment->noGuessLeft || !moment->certain) return {Kind::NoGuessLeft, 0};
  return moment->repeat ? Trouble{Kind::Repeat, 0} : Trouble{Kind::Letter, made.letter};
}

bool LeaveOut::avoids(Kind kind, int detail) const {
  const auto count = counts_.find({kind, detail});
  // All guesses go only once leaving out a letter has been tried.
  return count != counts_.end() && count->second >= (kind == Kind::Guess ? 5 : 2);
}

bool LeaveOut::adjust(Game& game) const {
  Setup& setup = game.setup;
  if (avoids(Kind::Construction) || (avoids(Kind::Heavy) && isHeavy(setup))) return false;
  if (setup.length < 1 || setup.max < 0) return !avoids(Kind::BadArgument);
  if (avoids(Kind::NoWord) && startingWords(setup).empty()) return false;
  if (avoids(Kind::MaxZero) && setup.max == 0) return false;
  if (avoids(Kind::NoGuessLeft)) setup.max = std::max(setup.max, 100);
  std::string kept;
  for (const char letter : game.guesses) {
    const bool repeat = kept.find(letter) != std::string::npos;
    if (!avoids(Kind::Guess) && !avoids(Kind::Letter, letter) &&
        !(repeat && avoids(Kind::Repeat))) {
      kept += letter;
    }
  }
  game.guesses = kept;
  return true;
}

std::optional<Trial> LeaveOut::adjust(Trial trial) const {
  if (counts_.empty()) return trial;
  if (avoids(Kind::Comparison, static_cast<int>(trial.purpose)) || !adjust(trial.game) ||
      (trial.other && !adjust(*trial.other))) {
    return std::nullopt;
  }
  return trial;
}

void LeaveOut::adjust(Scenario& scenario) const {
  if (counts_.empty()) return;
  std::erase_if(scenario.calls, [&](const Call& call) {
    return avoids(Kind::Accessor, static_cast<int>(call.method));
  });
}

}  // namespace hangjury
