#include "properties/classic/probe.h"

#include <algorithm>

#include "properties/classic/random_word.h"

namespace hangjury::classic {
namespace {

constexpr int kProbeConfirmations = 12;

/// Whether the program stopped where that round, counted from 0, should have begun.
bool stopsBefore(const Game& game, size_t round) {
  const bool reached =
      round == 0 || (game.opens(round - 1) && game.rounds[round - 1].last().endsRound);
  return reached && !game.opens(round) && game.trace.ending != Ending::WantsInput;
}

/// Whether it always stops there with one line, and not with several.
bool needsCopies(Table& table, const Plan& plan, const Game& game, size_t round) {
  if (!stopsBefore(game, round)) return false;
  const auto withCopies = table.play(table.scenarioOf(plan, true), Focus::Rounds);
  if (!withCopies || !withCopies->opens(round)) return false;
  // A draw that is sometimes out of range looks the same by chance.
  const bool cheap = game.trace.ending == Ending::Threw || game.trace.ending == Ending::Finished;
  for (int i = 0; cheap && i < kProbeConfirmations; ++i) {
    const auto again = table.play(game.scenario, Focus::Rounds);
    if (again && again->opens(round)) return false;
  }
  return true;
}

}  // namespace

Probe probe(Table& table, Dossier& dossier) {
  Plan plan{Focus::Plain, "SNOWMAN", 1, oneALine(kAlphabet)};
  Probe found{table.play(plan).value()};
  if (needsCopies(table, plan, found.first.game, 0)) {
    const Game& game = found.first.game;
    dossier["runs-cleanly"].add({1, judgeEnding(game)}, game);
    dossier["classic-random-word"].add(
        {1, Fault{0, "Your program could not draw the line of a dictionary that has only one.",
                  "a round with SNOWMAN", "(no round)", kFitsAnyMistake}},
        game);
    table.useCopies();
    if (auto again = table.play(plan)) found.first = std::move(*again);
  }
  // A program that fails only now and then is still judged.
  for (int i = 0; i < kProbeConfirmations && found.first.game.trace.ending == Ending::Threw &&
                  !found.first.game.opens(0);
       ++i) {
    dossier["runs-cleanly"].add({1, judgeEnding(found.first.game)}, found.first.game);
    if (auto again = table.play(plan)) found.first = std::move(*again);
  }

  found.begun = found.first.game.opens(0);
  const std::optional<Fault> foreign = judgeSecret(found.first.game);
  if (foreign) dossier["classic-random-word"].add({1, foreign}, found.first.game);
  found.usesDictionary = found.begun && !foreign;
  if (!found.usesDictionary) return found;

  plan.rounds = 2;
  const std::optional<Game> twice = table.play(table.scenarioOf(plan), Focus::Draw);
  found.runsOut = twice && needsCopies(table, plan, *twice, 1);
  if (found.runsOut) {
    dossier["runs-cleanly"].add({1, judgeEnding(*twice)}, *twice);
    dossier["classic-rounds"].add(
        {1, Fault{twice->trace.linesRead(),
                  "Asked for 2 rounds with a dictionary of one line, your program played only 1.",
                  "2 rounds", "1 round", "runs-out-of-words"}},
        *twice);
    table.useCopies();
  }
  return found;
}

}  // namespace hangjury::classic
