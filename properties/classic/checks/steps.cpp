#include "properties/classic/checks/steps.h"

#include <algorithm>

#include "reference/classic/letters.h"
#include "reference/classic/round.h"

namespace hangjury::classic {
namespace {

/// What the program writes for a hidden letter.
char32_t blankOf(const RoundSeen& round) {
  const PrintedMessage* puzzle = round.opening.find(Message::Puzzle);
  if (puzzle == nullptr) return U'_';
  const auto uses = [&](char32_t blank) { return std::ranges::count(puzzle->value(), blank); };
  return uses(U'_') > 0 ? U'_' : std::ranges::max(kBlanks, {}, uses);
}

bool canBePuzzleOf(const std::u32string& symbols, const std::u32string& secret) {
  return symbols.find(U'_') != symbols.npos &&
         std::ranges::equal(symbols, secret, [](char32_t shown, char32_t character) {
           return shown == character || (shown == U'_' && isLetter(character));
         });
}

bool countsAsMiss(const Turn& turn, bool inSecret) {
  const bool saidHit = turn.find(Message::Hit) != nullptr;
  const bool saidMiss = turn.find(Message::Miss) != nullptr;
  return saidHit == saidMiss ? !inSecret : saidMiss;
}

/// The symbols of a puzzle of this game's first round, as `Guess` holds them.
std::u32string symbolsOf(const PrintedMessage& puzzle, const ObservedGame& game) {
  const std::u32string secret = secretOf(game);
  const char32_t blank = blankOf(game.rounds.front());
  std::u32string symbols;
  for (const char32_t c : uppercased(puzzle.value())) {
    if (c == blank) {
      symbols += U'_';
    } else if (isLetter(c) || (c != U' ' && secret.find(c) != secret.npos)) {
      symbols += c;
    }
  }
  return symbols;
}

}  // namespace

std::u32string secretOf(const ObservedGame& game) {
  return uppercased(composed(game.scenario.dictionary.value().at(0)));
}

std::u32string lettersOf(std::u32string_view text) {
  std::u32string letters;
  std::ranges::copy_if(text, std::back_inserter(letters), isLetter);
  return uppercased(letters);
}

std::u32string masked(std::u32string secret, std::u32string_view guessed) {
  std::ranges::replace_if(
      secret, [&](char32_t c) { return isLetter(c) && guessed.find(c) == guessed.npos; }, U'_');
  return secret;
}

size_t lettersInPuzzle(const RoundSeen& round) {
  const PrintedMessage* puzzle = round.opening.find(Message::Puzzle);
  if (puzzle == nullptr) return 0;
  return lettersOf(puzzle->value()).size() + std::ranges::count(puzzle->value(), blankOf(round));
}

std::u32string answerTold(const RoundSeen& round) {
  for (const Message message : {Message::Won, Message::Lost}) {
    const PrintedMessage* verdict = round.last().find(message);
    if (verdict != nullptr && verdict->fit.distance <= kLetterSlip &&
        verdict->value().find(blankOf(round)) == std::u32string::npos) {
      return lettersOf(verdict->value());
    }
  }
  return {};
}

bool mustBeRefused(const std::string& typed, const std::vector<std::string>& accepted) {
  return letterIn(typed) == 0 || std::ranges::count(accepted, typed) > 0;
}

std::vector<Guess> guessesOf(const ObservedGame& game) {
  if (!game.opens(0)) return {};
  const RoundSeen& round = game.rounds.front();
  std::u32string secret = secretOf(game);
  std::erase(secret, U' ');
  std::u32string shown = symbolsOf(*round.opening.find(Message::Puzzle), game);
  if (!canBePuzzleOf(shown, secret)) return {};

  std::vector<Guess> steps;
  std::u32string guessed;
  std::u32string misses;
  for (const Turn& turn : round.turns) {
    const char32_t letter = letterIn(turn.typed);
    const bool refused = turn.find(Message::Invalid) || turn.find(Message::Repeated);
    if (letter == 0 || guessed.find(letter) != guessed.npos || refused || turn.cutShort) break;
    guessed += letter;
    const bool inSecret = secret.find(letter) != secret.npos;
    const bool miss = countsAsMiss(turn, inSecret);
    if (miss) misses += letter;

    std::u32string due = shown;
    for (size_t i = 0; i < secret.size(); ++i) due[i] = secret[i] == letter ? letter : shown[i];
    std::optional<std::u32string> after;
    if (const PrintedMessage* puzzle = turn.find(Message::Puzzle)) after = symbolsOf(*puzzle, game);
    steps.push_back({turn, letter, inSecret, miss, misses, shown, due, after,
                     masked(secret, guessed) == secret});
    shown = after && after->size() == secret.size() ? *after : due;
  }
  return steps;
}

}  // namespace hangjury::classic
