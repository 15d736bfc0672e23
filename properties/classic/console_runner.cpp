#include "properties/classic/console_runner.h"

#include <algorithm>

#include "properties/classic/checks/steps.h"
#include "reference/classic/letters.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"

namespace hangjury::classic {
namespace {

constexpr int kTriesToStart = 4;

std::string inCapitals(const std::string& text) { return toUtf8(uppercased(codePoints(text))); }

/// The game of one round that consists of `lines`, after whatever was read before the first round.
Script roundAlone(const PlayedScript& played, const std::vector<std::string>& lines) {
  Script twin{Focus::Plain, inCapitals(played.script.phrase), 1, played.script.typed};
  twin.typed.resize(played.game.rounds.front().opening.piece);
  std::ranges::transform(lines, std::back_inserter(twin.typed), inCapitals);
  return twin;
}

std::vector<Script> twinsOf(const PlayedScript& played) {
  const Focus focus = played.script.focus;
  if (focus == Focus::Plain || !played.game.opens(0)) return {};
  const size_t first = focus == Focus::Rounds ? 1 : 0;
  const size_t end = std::min<size_t>(played.script.rounds, played.game.rounds.size());
  const bool dropsRefused = focus == Focus::Invalid || focus == Focus::Repeat;
  std::vector<Script> twins;
  for (size_t round = first; round < end; ++round) {
    std::vector<std::string> lines;
    for (const Turn& turn : played.game.rounds[round].turns) {
      if (!dropsRefused || !mustBeRefused(turn.typed, lines)) lines.push_back(turn.typed);
    }
    twins.push_back(roundAlone(played, lines));
  }
  return twins;
}

}  // namespace

std::optional<ObservedGame> ConsoleRunner::play(ConsoleInput input, Focus focus,
                                                const engine::PlayTerms& terms) {
  const std::string cause = "focus " + std::to_string(static_cast<int>(focus));
  const bool mayPlay = program_.secondsUsed() <= terms.untilClock && !terms.restarts.exhausted() &&
                       !terms.restarts.avoids(cause);
  if (games_ > 0 && !mayPlay) return std::nullopt;
  if (input.menu.question.empty()) input.menu = menu_;
  ConsoleRun run = program_.play(input);
  ++games_;
  // Where every game has a process of its own, only a hang costs anything extra.
  if (breakdownIn(run) && (run.ending == Ending::Hang || !program_.capabilities().processPerGame)) {
    terms.restarts.count(*breakdownIn(run), cause);
  }
  ObservedGame game = readGame(std::move(input), std::move(run), recognizer_);
  hasOpened_ = hasOpened_ || game.opens(0);
  return game;
}

std::optional<ObservedGame> ConsoleRunner::start(const Script& script, Focus focus,
                                                 const engine::PlayTerms& terms) {
  std::optional<ObservedGame> game = play(inputOf(script), focus, terms);
  for (int tries = 1; tries < kTriesToStart && hasOpened_; ++tries) {
    if (!game || game->trace.ending != Ending::Threw || game->trace.linesRead() > 0) break;
    if (auto again = play(inputOf(script), focus, terms)) game = std::move(again);
  }
  return game;
}

std::shared_ptr<const PlayedScript> ConsoleRunner::play(const Script& script,
                                                        const engine::PlayTerms& terms) {
  std::optional<ObservedGame> game = start(script, script.focus, terms);
  if (!game) return nullptr;
  PlayedScript played{
      script, std::move(*game), {}, &recognizer_.wording(), &recognizer_.courseWording()};
  for (const Script& twin : twinsOf(played)) {
    game = start(twin, script.focus, terms);
    if (!game) break;
    played.twins.push_back(std::move(*game));
  }
  return std::make_shared<const PlayedScript>(std::move(played));
}

ConsoleInput ConsoleRunner::inputOf(const Script& script, bool copies) const {
  return {std::vector(copies || copies_ ? script.rounds + 2 : 1, script.phrase), script.rounds,
          script.typed};
}

void AdaptiveGames::record(std::string_view check, ClassicVerdict verdict,
                           const ObservedGame& game) const {
  const auto played = std::make_shared<const PlayedScript>(PlayedScript{{Focus::Draw}, game});
  run.evidenceFor(check).add(played, *played, std::move(verdict));
}

}  // namespace hangjury::classic
