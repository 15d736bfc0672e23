#include "properties/classic/probe.h"

#include <algorithm>

#include "properties/classic/checks/random_word.h"
#include "properties/classic/learning/trial_games.h"

namespace hangjury::classic {
namespace {

constexpr int kProbeConfirmations = 12;
constexpr int kRoundsOfCategories = 12;

/// Whether the program stopped where that round, counted from 0, should have begun.
bool stopsBefore(const ObservedGame& game, size_t round) {
  const bool reached =
      round == 0 || (game.opens(round - 1) && game.rounds[round - 1].last().endsRound);
  return reached && !game.opens(round) && game.trace.ending != Ending::WantsInput;
}

/// Whether it always stops there with one line, and not with several.
bool needsCopies(const AdaptiveGames& adaptive, const Script& script, const ObservedGame& game,
                 size_t round) {
  if (!stopsBefore(game, round)) return false;
  const auto withCopies = adaptive.play(adaptive.runner.inputOf(script, true), Focus::Rounds);
  if (!withCopies || !withCopies->opens(round)) return false;
  // A draw that is sometimes out of range looks the same by chance.
  const bool cheap = game.trace.ending == Ending::Threw || game.trace.ending == Ending::Finished;
  for (int i = 0; cheap && i < kProbeConfirmations; ++i) {
    const auto again = adaptive.play(game.scenario, Focus::Rounds);
    if (again && again->opens(round)) return false;
  }
  return true;
}

/// A program may take its secrets from another category in each round.
bool hasOwnSecretsLater(const AdaptiveGames& adaptive) {
  const Script script{Focus::Draw, std::string(kTrialPhrase), kRoundsOfCategories,
                      oneALine(kAlphabet, kRoundsOfCategories)};
  const auto game = adaptive.play(adaptive.runner.inputOf(script), Focus::Draw);
  for (size_t round = 0; game && round < game->rounds.size(); ++round) {
    if (judgeSecret(*game, round)) return true;
  }
  return false;
}

}  // namespace

Probe probe(const AdaptiveGames& adaptive) {
  Script script{Focus::Plain, "SNOWMAN", 1, oneALine(kAlphabet)};
  const auto playScript = [&] { return adaptive.runner.play(script, adaptive.terms()); };
  Probe found{playScript()};
  if (needsCopies(adaptive, script, found.first->game, 0)) {
    const ObservedGame game = found.first->game;
    adaptive.record("runs-cleanly", {1, judgeEnding(game)}, game);
    adaptive.record(
        "classic-random-word",
        {1, Fault{0, "Your program could not draw the line of a dictionary that has only one.",
                  "a round with SNOWMAN", "(no round)", kFitsAnyMistake}},
        game);
    adaptive.runner.useCopies();
    if (auto again = playScript()) found.first = again;
  }
  // A program that fails only now and then is still judged.
  for (int i = 0; i < kProbeConfirmations && found.first->game.trace.ending == Ending::Threw &&
                  !found.first->game.opens(0);
       ++i) {
    adaptive.record("runs-cleanly", {1, judgeEnding(found.first->game)}, found.first->game);
    if (auto again = playScript()) found.first = again;
  }

  found.begun = found.first->game.opens(0);
  found.hasOwnSecrets = judgeSecret(found.first->game).has_value();
  if (!found.begun || found.hasOwnSecrets) return found;

  script.rounds = 2;
  const std::optional<ObservedGame> twice =
      adaptive.play(adaptive.runner.inputOf(script), Focus::Draw);
  found.runsOut = twice && needsCopies(adaptive, script, *twice, 1);
  if (found.runsOut) {
    adaptive.record("runs-cleanly", {1, judgeEnding(*twice)}, *twice);
    adaptive.record(
        "classic-rounds",
        {1, Fault{twice->trace.linesRead(),
                  "Asked for 2 rounds with a dictionary of one line, your program played only 1.",
                  "2 rounds", "1 round", "runs-out-of-words"}},
        *twice);
    adaptive.runner.useCopies();
  }
  found.hasOwnSecrets =
      twice && twice->trace.ending != Ending::Hang && hasOwnSecretsLater(adaptive);
  return found;
}

}  // namespace hangjury::classic
