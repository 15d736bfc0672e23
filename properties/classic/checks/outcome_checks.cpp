#include <fmt/format.h>

#include "properties/classic/checks/check.h"
#include "properties/classic/checks/steps.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

bool showsAll(const std::u32string& symbols) { return symbols.find(U'_') == symbols.npos; }

/// By the program's own puzzle, so that letters it fails to reveal are not charged here too.
bool mustWin(const Guess& step) {
  return step.allGuessed && !step.countedAsMiss && showsAll(step.after.value_or(step.due));
}

bool mayWin(const Guess& step) {
  return step.allGuessed || showsAll(step.due) || (step.after && showsAll(*step.after));
}

bool mustLose(const Guess& step) {
  return step.countedAsMiss && step.misses.size() == kMissesToLose;
}

/// The fault, unless the turn ends the round with this verdict and no other.
std::optional<Fault> requireVerdict(const Guess& step, const ObservedGame& game,
                                    const Wording& wording, Message verdict) {
  const Turn& turn = step.turn;
  auto fault = requireMessage(turn, wording, verdict, {toUtf8(secretOf(game))});
  if (const PrintedMessage* other =
          turn.find(verdict == Message::Won ? Message::Lost : Message::Won)) {
    return Fault{turn.piece,
                 fmt::format("{}, your program gave the wrong verdict: \"{}\".", whenIn(turn),
                             other->text()),
                 wording.say(verdict, {toUtf8(secretOf(game))}), other->text()};
  }
  if (fault && !turn.endsRound) fault->actual = "(it asks for another letter)";
  if (fault || !game.playedOn || game.rounds.size() > 1) return fault;
  return Fault{turn.piece, "Your program gave its verdict, and then went on with the same round.",
               "(the round ends)", "(it asks for another letter)"};
}

std::string howItEnded(const Turn& turn) {
  const PrintedMessage* verdict =
      turn.find(Message::Won) ? turn.find(Message::Won) : turn.find(Message::Lost);
  return verdict != nullptr ? verdict->text() : "(the round ends without a verdict)";
}

ClassicVerdict judgeWin(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  const std::u32string secret = secretOf(played.game);
  for (const Guess& step : played.plainGuesses()) {
    const Turn& turn = step.turn;
    if (step.misses.size() >= kMissesToLose) break;
    const bool saidWon = turn.find(Message::Won) != nullptr;
    if (mustWin(step) || (saidWon && mayWin(step))) {
      auto fault = requireVerdict(step, played.game, wording, Message::Won);
      if (fault && !turn.endsRound) {
        fault->message =
            fmt::format("The guess {} revealed the last letter of {}, but the round went on.",
                        turn.typed, toUtf8(secret));
        if (lettersOf(secret) != secret) fault->symptom = "phrase-never-won";
      }
      return {1, fault};
    }
    if (saidWon ||
        (turn.endsRound && !step.countedAsMiss && !turn.find(Message::Lost) && !mayWin(step))) {
      return {1, Fault{turn.piece,
                       fmt::format("{}, the round ended although letters of {} were still hidden.",
                                   whenIn(turn), toUtf8(secret)),
                       "(the round goes on)", howItEnded(turn), "wins-early"}};
    }
  }
  return {};
}

ClassicVerdict judgeLoss(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  size_t guesses = 0;
  for (const Guess& step : played.plainGuesses()) {
    const Turn& turn = step.turn;
    ++guesses;
    if (mustLose(step)) {
      auto fault = requireVerdict(step, played.game, wording, Message::Lost);
      if (fault && !turn.endsRound) {
        fault->message =
            fmt::format("The guess {} was the tenth miss, but the round went on.", turn.typed);
        fault->symptom = "loses-late";
      }
      return {1, fault};
    }
    const bool lost = turn.find(Message::Lost) ||
                      (turn.endsRound && step.countedAsMiss && !turn.find(Message::Won));
    if (lost && !mustWin(step)) {
      const bool ninth = step.countedAsMiss && step.misses.size() == kMissesToLose - 1;
      return {1, Fault{turn.piece,
                       fmt::format("{}, the round was lost with only {}.", whenIn(turn),
                                   counted(step.misses.size(), "miss", "misses")),
                       "(the round goes on)", howItEnded(turn),
                       ninth && guesses != kMissesToLose ? "loses-at-nine"
                       : ninth                           ? kFitsAnyMistake
                       : guesses == kMissesToLose        ? "hits-cost-too"
                                                         : ""}};
    }
  }
  return {};
}

}  // namespace

ClassicCheck winCheck() {
  return {
      .id = "classic-win",
      .stage = Stage::Guessing,
      .title = "The round is won when the last letter shows, even after nine misses.",
      .explanation =
          "As soon as no letter is hidden, and no sooner, the program congratulates the player, "
          "tells the secret and ends the round. Spaces, digits and punctuation need no guessing.",
      .judge = judgeWin,
      .diagnoses =
          {{"phrase-never-won", "wait for characters that cannot be guessed",
            "Single words are won, but not phrases. Which characters does your test for a win "
            "look at?"},
           {"wins-early", "end the round while letters are hidden",
            "Look at your test for a win: it must hold for every letter of the secret."}},
      .isObstacle = true};
}

ClassicCheck lossCheck() {
  return {
      .id = "classic-loss",
      .stage = Stage::Guessing,
      .title = "The round is lost at the tenth miss, no sooner or later, and the secret is told.",
      .explanation =
          "Only misses count. After the tenth the program says that the player lost, tells the "
          "secret and ends the round.",
      .judge = judgeLoss,
      .diagnoses = {{"loses-at-nine", "end the round at the ninth miss",
                     "The round ends one miss early. Look at where your count starts and how you "
                     "compare it."},
                    {"loses-late", "allow more than ten misses",
                     "Look at how you compare the number of misses with the limit."},
                    {"hits-cost-too", "count hits towards the limit",
                     "The round ends at the tenth guess, hit or miss. Look at where you add to the "
                     "count."}},
      .isObstacle = true};
}

}  // namespace hangjury::classic
