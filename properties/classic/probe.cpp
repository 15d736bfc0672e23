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
bool needsCopies(const Inquiry& inquiry, const Script& script, const ObservedGame& game,
                 size_t round) {
  if (!stopsBefore(game, round)) return false;
  const auto withCopies = inquiry.play(inquiry.runner.inputOf(script, true), Focus::Rounds);
  if (!withCopies || !withCopies->opens(round)) return false;
  // A draw that is sometimes out of range looks the same by chance.
  const bool cheap = game.trace.ending == Ending::Threw || game.trace.ending == Ending::Finished;
  for (int i = 0; cheap && i < kProbeConfirmations; ++i) {
    const auto again = inquiry.play(game.scenario, Focus::Rounds);
    if (again && again->opens(round)) return false;
  }
  return true;
}

/// A program may take its secrets from another category in each round.
bool hasOwnSecretsLater(const Inquiry& inquiry) {
  Script script{Focus::Draw, std::string(kTrialPhrase), kRoundsOfCategories};
  for (int round = 0; round < script.rounds; ++round) {
    std::ranges::copy(oneALine(kAlphabet), std::back_inserter(script.typed));
  }
  const auto game = inquiry.play(inquiry.runner.inputOf(script), Focus::Draw);
  for (size_t round = 0; game && round < game->rounds.size(); ++round) {
    if (judgeSecret(*game, round)) return true;
  }
  return false;
}

}  // namespace

Probe probe(const Inquiry& inquiry) {
  Script script{Focus::Plain, "SNOWMAN", 1, oneALine(kAlphabet)};
  const auto playScript = [&] { return inquiry.runner.play(script, inquiry.terms()); };
  Probe found{playScript()};
  if (needsCopies(inquiry, script, found.first->game, 0)) {
    const ObservedGame game = found.first->game;
    inquiry.record("runs-cleanly", {1, judgeEnding(game)}, game);
    inquiry.record(
        "classic-random-word",
        {1, Fault{0, "Your program could not draw the line of a dictionary that has only one.",
                  "a round with SNOWMAN", "(no round)", kFitsAnyMistake}},
        game);
    inquiry.runner.useCopies();
    if (auto again = playScript()) found.first = again;
  }
  // A program that fails only now and then is still judged.
  for (int i = 0; i < kProbeConfirmations && found.first->game.trace.ending == Ending::Threw &&
                  !found.first->game.opens(0);
       ++i) {
    inquiry.record("runs-cleanly", {1, judgeEnding(found.first->game)}, found.first->game);
    if (auto again = playScript()) found.first = again;
  }

  found.begun = found.first->game.opens(0);
  found.hasOwnSecrets = judgeSecret(found.first->game).has_value();
  if (!found.begun || found.hasOwnSecrets) return found;

  script.rounds = 2;
  const std::optional<ObservedGame> twice =
      inquiry.play(inquiry.runner.inputOf(script), Focus::Draw);
  found.runsOut = twice && needsCopies(inquiry, script, *twice, 1);
  if (found.runsOut) {
    inquiry.record("runs-cleanly", {1, judgeEnding(*twice)}, *twice);
    inquiry.record(
        "classic-rounds",
        {1, Fault{twice->trace.linesRead(),
                  "Asked for 2 rounds with a dictionary of one line, your program played only 1.",
                  "2 rounds", "1 round", "runs-out-of-words"}},
        *twice);
    inquiry.runner.useCopies();
  }
  found.hasOwnSecrets = twice && twice->trace.ending != Ending::Hang && hasOwnSecretsLater(inquiry);
  return found;
}

}  // namespace hangjury::classic
