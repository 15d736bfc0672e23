#include <fmt/format.h>

#include "properties/classic/checks/check.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

std::optional<Fault> judgeHeading(const ObservedGame& game, size_t index, const Wording& wording) {
  const Turn& opening = game.rounds[index].opening;
  const std::string total = std::to_string(game.scenario.rounds);
  auto fault = requireMessage(opening, wording, Message::Round, {std::to_string(index + 1), total});
  const PrintedMessage* heading = opening.find(Message::Round);
  if (!fault || heading == nullptr) return fault;
  if (toUtf8(heading->value()) == std::to_string(index)) {
    fault->symptom = "rounds-from-zero";
  } else if (heading->fit.values[1] == U"10") {
    fault->symptom = "always-ten-rounds";
  }
  return fault;
}

std::optional<Fault> judgeCleanSlate(const RoundSeen& round, const ObservedGame& twinGame,
                                     size_t index) {
  if (!twinGame.opens(0)) return std::nullopt;
  const RoundSeen& twin = twinGame.rounds.front();
  auto fault = differenceFromTwin(round.opening, twin.opening);
  for (size_t i = 0; !fault && i < std::min(round.turns.size(), twin.turns.size()); ++i) {
    fault = differenceFromTwin(round.turns[i], twin.turns[i]);
  }
  if (fault) {
    fault->symptom = "state-carried-over";
    fault->message = fmt::format(
        "In round {} your program gave \"{}\". With the same secret and guesses in a first "
        "round it gives \"{}\".",
        index + 1, fault->actual, fault->expected);
  }
  return fault;
}

std::optional<Fault> judgeEndOfGame(const ObservedGame& game, const Wording& wording) {
  const size_t asked = game.scenario.rounds;
  const size_t piece = game.trace.linesRead();
  if (game.trace.ending != Ending::Finished && game.trace.ending != Ending::Exit)
    return std::nullopt;
  if (!game.rounds.empty() && game.rounds.back().last().cutShort) return std::nullopt;
  if (game.rounds.size() < asked) {
    return Fault{
        piece,
        fmt::format(
            "Your program was asked for {}, but ended after {}.", counted(asked, "round"),
            game.rounds.empty() ? "showing no round at all" : std::to_string(game.rounds.size())),
        counted(asked, "round"), counted(game.rounds.size(), "round")};
  }
  Turn end = game.rounds.back().last();
  end.messages.clear();
  if (game.goodbye) end.messages.push_back(*game.goodbye);
  return requireMessage(end, wording, Message::Goodbye);
}

std::optional<Fault> judgeSequence(const PlayedScript& played, const Wording& wording) {
  const ObservedGame& game = played.game;
  const size_t asked = game.scenario.rounds;
  for (size_t index = 0; index < game.rounds.size(); ++index) {
    const RoundSeen& round = game.rounds[index];
    if (index == asked) {
      return Fault{
          round.opening.piece,
          fmt::format("Your program was asked for {}, but began another.", counted(asked, "round")),
          wording.say(Message::Goodbye), "(another round)", "one-round-too-many"};
    }
    if (round.opening.cutShort) break;
    auto fault = judgeHeading(game, index, wording);
    if (!fault && index > 0 && index <= played.twins.size()) {
      fault = judgeCleanSlate(round, played.twins[index - 1], index);
    }
    if (fault) return fault;
  }
  if (game.earlyGoodbye) {
    return Fault{*game.earlyGoodbye, "Your program said goodbye before the last round.",
                 "(the next round)", wording.say(Message::Goodbye)};
  }
  if (game.strayRead) {
    return Fault{*game.strayRead,
                 "Your program waited for input outside a round. The only thing it may read is a "
                 "guess, after showing the puzzle.",
                 "(a round, or the end of the game)", "(it waits for input)",
                 "asks-between-rounds"};
  }
  return game.playedOn ? std::nullopt : judgeEndOfGame(game, wording);
}

ClassicVerdict judgeRounds(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  if (played.script.focus != Focus::Plain && played.script.focus != Focus::Rounds) return {};
  return {played.game.opens(1) ? played.game.rounds.size() : 0, judgeSequence(played, wording)};
}

}  // namespace

ClassicCheck roundsCheck() {
  return {
      .id = "classic-rounds",
      .stage = Stage::Starting,
      .title =
          "It plays and numbers exactly the rounds asked for, each from a clean slate, then "
          "says goodbye.",
      .explanation =
          "Rounds are numbered from 1 and follow one another without a question in between. "
          "Each goes just as a first round would. There may be more rounds than dictionary "
          "lines, so a program that avoids repeats must start over when it has used them all.",
      .judge = judgeRounds,
      .diagnoses =
          {{"state-carried-over", "carry something over from one round to the next",
            "The first round is fine. Which variables does a round change, and where are "
            "they reset?"},
           {"rounds-from-zero", "number the rounds from 0", "Players count from 1."},
           {"always-ten-rounds", "ignore the number of rounds asked for",
            "Look at what becomes of the number of rounds that your program is given."},
           {"one-round-too-many", "play more rounds than were asked for",
            "Look at the condition of the loop over the rounds."},
           {"asks-between-rounds", "ask a question before, between or after the rounds",
            "Leave out questions such as whether to play again. A menu of categories is allowed."},
           {"runs-out-of-words", "stop when every dictionary line has been used",
            "There can be more rounds than lines. What happens when none is left?"}},
      .isObstacle = true};
}

}  // namespace hangjury::classic
