#include "properties/classic/reading/reading.h"

#include <algorithm>
#include <span>

namespace hangjury::classic {
namespace {

/// Sorts the messages of a game into its rounds and turns.
class GameReader {
 public:
  explicit GameReader(ObservedGame& game) : game_(game) {}

  void readPiece(size_t piece, const std::vector<PrintedMessage>& messages) {
    piece_ = piece;
    const bool last = piece == game_.trace.linesRead();
    waits_ = !last || game_.trace.ending == Ending::WantsInput;
    if (inRound_) game_.rounds.back().turns.push_back({piece, game_.scenario.typed.at(piece - 1)});

    for (auto said = messages.begin(); said != messages.end() && !game_.playedOn; ++said) {
      read({said, messages.end()});
    }
    if (!inRound_ && waits_ && !game_.strayRead && !game_.playedOn) game_.strayRead = piece;
    if (inRound_ && last && game_.trace.brokeDown()) turn().cutShort = true;
    if (last && game_.trace.ending == Ending::Finished) endRound();
  }

 private:
  /// Reads the first of the messages that remain in this piece.
  void read(std::span<const PrintedMessage> rest) {
    const PrintedMessage& said = rest.front();
    switch (said.message) {
      case Message::Round:
        if (inRound_ && repeatsHeading(said)) return;
        endRound();
        startRound();
        break;
      case Message::Puzzle:
      case Message::WrongGuesses:
      case Message::Prompt:
        if (!inRound_ && !startsWithoutHeading(rest)) return;
        break;
      case Message::Goodbye:
        endRound();
        game_.goodbye = said;
        return;
      default:
        if (game_.rounds.empty() || turn().piece != piece_) return;
    }
    turn().messages.push_back(said);
    if (said.message == Message::Won || said.message == Message::Lost) endRound();
  }

  bool repeatsHeading(const PrintedMessage& said) const {
    const PrintedMessage* heading = game_.rounds.back().opening.find(Message::Round);
    return heading == nullptr || heading->value() == said.value();
  }

  /// A puzzle outside a round is a last look at the old one, a new round that lacks its heading,
  /// or the old round going on.
  bool startsWithoutHeading(std::span<const PrintedMessage> rest) {
    if (!waits_ || std::ranges::count(rest, Message::Round, &PrintedMessage::message) > 0)
      return false;
    if (!game_.rounds.empty() && game_.rounds.back().opening.find(Message::Round) != nullptr) {
      game_.playedOn = !showsFreshRound(rest);
      if (game_.playedOn) return false;
    }
    startRound();
    return true;
  }

  bool showsFreshRound(std::span<const PrintedMessage> rest) const {
    return std::ranges::all_of(rest, [&](const PrintedMessage& said) {
      const PrintedMessage* first = game_.rounds.front().opening.find(said.message);
      return first == nullptr || first->text() == said.text();
    });
  }

  void startRound() {
    if (game_.goodbye && !game_.earlyGoodbye) game_.earlyGoodbye = piece_;
    game_.goodbye.reset();
    game_.rounds.push_back({.opening = {.piece = piece_}});
    inRound_ = true;
  }

  void endRound() {
    if (inRound_) turn().endsRound = true;
    inRound_ = false;
  }

  Turn& turn() {
    RoundSeen& round = game_.rounds.back();
    return round.turns.empty() ? round.opening : round.turns.back();
  }

  ObservedGame& game_;
  size_t piece_ = 0;
  bool waits_ = false;  ///< The program reads after this piece.
  bool inRound_ = false;
};

}  // namespace

const PrintedMessage* Turn::find(Message message) const {
  const auto found =
      std::ranges::find(messages.rbegin(), messages.rend(), message, &PrintedMessage::message);
  return found == messages.rend() ? nullptr : &*found;
}

bool ObservedGame::opens(size_t round) const {
  return round < rounds.size() && rounds[round].opening.find(Message::Puzzle) != nullptr;
}

ObservedGame readGame(ConsoleInput scenario, ConsoleRun trace, Recognizer& recognizer) {
  ObservedGame game{std::move(scenario), std::move(trace)};
  GameReader reader(game);
  const auto pieces = recognizer.messagesIn(game.trace.output);
  for (size_t piece = 0; piece < pieces.size() && !game.playedOn; ++piece) {
    reader.readPiece(piece, pieces[piece]);
  }
  return game;
}

}  // namespace hangjury::classic
