#include "properties/classic/exercises/category_games.h"

#include <algorithm>

#include "properties/classic/checks/steps.h"
#include "properties/classic/exercises/words.h"
#include "properties/classic/reading/own_message.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// Every secret is these letters, the first five in another order. So the same guesses win every
/// round, and the puzzle before the last guess shows which secret it is.
constexpr std::string_view kCategoryLetters = "JQVWXZ";

constexpr int kRoundsOfACategoryGame = 8;
constexpr size_t kFewestCategoryGames = 12;
constexpr size_t kMostChoicesTried = 12;

/// Blanks out the secret and its parts, which would tell the files apart by themselves.
std::u32string withoutSecret(std::u32string line) {
  for (const Word& word : wordsOn(line)) {
    if (word.text.size() > 1 && word.text.find_first_not_of(kCategoryLetters) == std::string::npos)
      line.replace(word.start, word.end - word.start, word.end - word.start, U' ');
    if (word.text.size() == 1 && kCategoryLetters.find(word.text) != std::string::npos)
      line[word.start] = U' ';
  }
  return line;
}

/// Where a round's own lines begin and end in the pieces that it shares with its neighbours.
size_t startOfRound(const Turn& opening, const std::vector<std::u32string>& lines) {
  const auto opens = [&](const std::u32string& line) {
    return isLineOf(opening, Message::Round, line) || isLineOf(opening, Message::Puzzle, line);
  };
  return std::ranges::find_if(lines, opens) - lines.begin();
}

/// The lines of each round.
std::vector<std::vector<std::u32string>> linesByRound(const ObservedGame& game,
                                                      CategoryGames::Gap gap) {
  std::vector<std::vector<std::u32string>> rounds(game.rounds.size() + 1);
  size_t round = 0;
  for (size_t piece = 0; piece <= game.trace.linesRead() && round < game.rounds.size(); ++piece) {
    const std::vector<std::u32string> lines = linesIn(game, piece);
    const Turn& last = game.rounds[round].last();
    const bool ends = piece == last.piece;
    size_t own = lines.size();
    if (ends && gap == CategoryGames::Gap::OpensNextRound) {
      own = std::min(own, placeOfVerdict(last, lines) + 1);
    } else if (ends && round + 1 < game.rounds.size()) {
      own = startOfRound(game.rounds[round + 1].opening, lines);
    }
    for (size_t place = 0; place < lines.size(); ++place) {
      rounds[place < own ? round : round + 1].push_back(withoutSecret(lines[place]));
    }
    if (ends) ++round;
  }
  return rounds;
}

}  // namespace

CategoryGames::CategoryGames(const AdaptiveGames& adaptive, const std::vector<std::string>& files)
    : adaptive_(adaptive) {
  std::string secret(kCategoryLetters);
  secrets_[""] = secret;
  std::vector<std::string> names;
  for (const std::string& file : files) {
    std::next_permutation(secret.begin(), secret.end() - 1);
    secrets_[file] = secret;
    std::ranges::copy(wordsInNameOf(file), std::back_inserter(names));
  }

  const Menu& menu = adaptive.runner.menu();
  const auto question = screenOf({menu.question}).front();
  const auto game =
      question.empty() ? std::nullopt : adaptive.play({std::vector{secret}}, Focus::Draw);
  if (!game) return;
  for (const std::u32string& line : linesIn(*game, 0)) {
    menuLines_.push_back(withoutSecret(line));
    if (line.find(question.front().text) != line.npos) break;
  }
  choices_ = choicesIn(menuLines_, menu.answer, names);
  choices_.resize(std::min(choices_.size(), kMostChoicesTried));
}

void CategoryGames::play(const std::vector<std::string>& paths) {
  games_.clear();
  while (games_.size() < kFewestCategoryGames) {
    const size_t before = games_.size();
    for (const std::string& path : paths) {
      for (const MenuChoice& choice : choices_) playOne(path, choice.answer);
      if (games_.size() == before || choices_.empty())
        playOne(path, adaptive_.runner.menu().answer);
    }
    if (games_.size() == before) return;
  }
}

void CategoryGames::playOne(const std::string& path, const std::string& answer) {
  const Script script{Focus::Draw, secrets_.at(path), kRoundsOfACategoryGame,
                      oneALine(kCategoryLetters, kRoundsOfACategoryGame)};
  ConsoleInput input = adaptive_.runner.inputOf(script, /*copies=*/true);
  input.menu = {adaptive_.runner.menu().question, answer};
  input.path = path;
  for (const auto& [file, secret] : secrets_) {
    if (!file.empty()) input.otherFiles[file].assign(input.dictionary->size(), secret);
  }
  std::optional<ObservedGame> game = adaptive_.play(input, Focus::Draw);
  if (game && game->opens(0)) games_.push_back(std::move(*game));
}

const MenuChoice* CategoryGames::choiceIn(size_t game) const {
  const auto found =
      std::ranges::find(choices_, games_.at(game).scenario.menu.answer, &MenuChoice::answer);
  return found == choices_.end() ? nullptr : &*found;
}

std::vector<std::u32string> CategoryGames::withoutMenu(std::vector<std::u32string> lines) const {
  if (menuLines_.empty()) return lines;
  const auto question = std::ranges::find(lines, patternOf(menuLines_.back()), patternOf);
  if (question == lines.end()) return lines;
  const auto isOfMenu = [&](const std::u32string& line) {
    return std::ranges::count(menuLines_, patternOf(line), patternOf) > 0;
  };
  lines.erase(std::remove_if(lines.begin(), question + 1, isOfMenu), question + 1);
  return lines;
}

std::vector<DrawnRound> CategoryGames::rounds(Gap gap) const {
  std::vector<DrawnRound> drawn;
  for (size_t game = 0; game < games_.size(); ++game) {
    const auto lines = linesByRound(games_[game], gap);
    for (size_t index = 0; index < games_[game].rounds.size(); ++index) {
      const RoundSeen& round = games_[game].rounds[index];
      if (round.turns.size() != kCategoryLetters.size() || !round.last().endsRound) continue;
      const PrintedMessage* puzzle = round.turns.rbegin()[1].find(Message::Puzzle);
      if (puzzle == nullptr) continue;
      const std::string secret = toUtf8(lettersOf(puzzle->value())) + kCategoryLetters.back();
      for (const auto& [file, itsSecret] : secrets_) {
        if (itsSecret == secret) drawn.push_back({game, file, withoutMenu(lines[index])});
      }
    }
  }
  // The same fault is then named in every run.
  std::ranges::stable_sort(drawn, {}, &DrawnRound::file);
  return drawn;
}

}  // namespace hangjury::classic
