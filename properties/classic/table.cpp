#include "properties/classic/table.h"

#include <algorithm>

#include "properties/classic/steps.h"
#include "reference/classic/letters.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"

namespace hangjury::classic {
namespace {

constexpr int kTriesToStart = 4;

struct RestartLimit {
  Ending ending;
  int inAll;
  int inOneFocus;
};

// An exit is mostly the last statement of a right game, so it is allowed enough games to judge by.
constexpr std::array<RestartLimit, 3> kRestartLimits{
    {{Ending::Hang, 5, 2}, {Ending::Crash, 10, 4}, {Ending::Exit, 60, 60}}};

std::string inCapitals(const std::string& text) { return toUtf8(uppercased(codePoints(text))); }

/// The game of one round that consists of `lines`, after whatever was read before the first round.
Plan roundAlone(const Trial& trial, const std::vector<std::string>& lines) {
  Plan twin{Focus::Plain, inCapitals(trial.plan.phrase), 1, trial.plan.typed};
  twin.typed.resize(trial.game.rounds.front().opening.piece);
  std::ranges::transform(lines, std::back_inserter(twin.typed), inCapitals);
  return twin;
}

std::vector<Plan> twinsOf(const Trial& trial) {
  const Focus focus = trial.plan.focus;
  if (focus == Focus::Plain || !trial.game.opens(0)) return {};
  const size_t first = focus == Focus::Rounds ? 1 : 0;
  const size_t end = std::min<size_t>(trial.plan.rounds, trial.game.rounds.size());
  const bool dropsRefused = focus == Focus::Invalid || focus == Focus::Repeat;
  std::vector<Plan> twins;
  for (size_t round = first; round < end; ++round) {
    std::vector<std::string> lines;
    for (const Turn& turn : trial.game.rounds[round].turns) {
      if (!dropsRefused || !mustBeRefused(turn.typed, lines)) lines.push_back(turn.typed);
    }
    twins.push_back(roundAlone(trial, lines));
  }
  return twins;
}

}  // namespace

Table::Table(Implementation& implementation, std::map<std::string, std::string> overrides,
             double seconds)
    : implementation_(implementation),
      overrides_(std::move(overrides)),
      recognizer_(Wording(Language::English, overrides_)) {
  allowSeconds(seconds);
}

void Table::allowSeconds(double seconds) { deadline_ = implementation_.secondsUsed() + seconds; }

bool Table::isOpenFor(Focus focus) const {
  const auto countIn = [](const auto& counts, const auto& key) {
    return counts.contains(key) ? counts.at(key) : 0;
  };
  return implementation_.secondsUsed() <= deadline_ &&
         std::ranges::all_of(kRestartLimits, [&](const RestartLimit& limit) {
           return countIn(restarts_, limit.ending) < limit.inAll &&
                  countIn(restartsByFocus_, std::pair(focus, limit.ending)) < limit.inOneFocus;
         });
}

void Table::countRestart(Ending ending, Focus focus) {
  // Where every game has a process of its own, only a hang costs anything extra.
  if (implementation_.capabilities().processPerGame && ending != Ending::Hang) return;
  ++restarts_[ending];
  ++restartsByFocus_[{focus, ending}];
}

std::optional<Game> Table::play(const Scenario& scenario, Focus focus) {
  if (games_ > 0 && !isOpenFor(focus)) return std::nullopt;
  Trace trace = implementation_.play(scenario);
  ++games_;
  countRestart(trace.ending, focus);
  if (!wordingSettled_) recognizer_ = Recognizer(wordingOf(trace.output, overrides_));
  Game game = readGame(scenario, std::move(trace), recognizer_);
  wordingSettled_ = wordingSettled_ || game.opens(0);
  return game;
}

std::optional<Game> Table::start(const Plan& plan, Focus focus) {
  std::optional<Game> game = play(scenarioOf(plan), focus);
  for (int tries = 1; tries < kTriesToStart && wordingSettled_; ++tries) {
    if (!game || game->trace.ending != Ending::Threw || game->trace.linesRead() > 0) break;
    if (auto again = play(scenarioOf(plan), focus)) game = std::move(again);
  }
  return game;
}

std::optional<Trial> Table::play(const Plan& plan) {
  std::optional<Game> game = start(plan, plan.focus);
  if (!game) return std::nullopt;
  Trial trial{plan, std::move(*game)};
  for (const Plan& twin : twinsOf(trial)) {
    game = start(twin, plan.focus);
    if (!game) break;
    trial.twins.push_back(std::move(*game));
  }
  return trial;
}

Scenario Table::scenarioOf(const Plan& plan, bool copies) const {
  return {std::vector(copies || copies_ ? plan.rounds + 2 : 1, plan.phrase), plan.rounds,
          plan.typed};
}

}  // namespace hangjury::classic
