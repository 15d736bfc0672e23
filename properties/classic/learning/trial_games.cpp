#include "properties/classic/learning/trial_games.h"

#include <algorithm>

#include "properties/classic/reading/screen.h"
#include "properties/classic/script.h"
#include "reference/classic/letters.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr int kMostTrialBreakdowns = 3;
constexpr int kTriesAtTheDraw = 4;
constexpr size_t kCopiesOfThePhrase = 12;
constexpr double kSecondsForRepeats = 3;
constexpr size_t kMostMenuAnswers = 24;

// A program that takes every other secret from elsewhere passes 32 trials once in four billion.
constexpr int kControlTrials = 32;
constexpr int kControlTrialsOfACommand = 8;

bool isTrialPuzzle(const ScreenLine& line) {
  return std::ranges::any_of(kBlanks, [&](char32_t blank) {
    const bool spaced = line.text.find({blank, U' ', blank}) != line.text.npos;
    return (blank == U'_' || spaced) &&
           std::ranges::count(line.text, blank) == std::ssize(kTrialPhrase);
  });
}

bool opensWithTrialPuzzle(const ConsoleRun& run) {
  return std::ranges::any_of(screenOf(run.output).front(), isTrialPuzzle);
}

bool showsTrialPhrase(const ConsoleRun& run) {
  const std::u32string start = codePoints(kTrialPhrase.substr(0, 6));
  for (const std::vector<ScreenLine>& piece : screenOf(run.output)) {
    for (const ScreenLine& line : piece) {
      std::u32string symbols = uppercased(line.text);
      std::erase(symbols, U' ');
      if (isTrialPuzzle(line) || symbols.find(start) != symbols.npos) return true;
    }
  }
  return false;
}

bool lacksAFile(const ConsoleRun& run) {
  return run.constructorThrew == ConstructorThrew::IoException ||
         run.error.find("FileNotFoundException") != std::string::npos ||
         run.error.find("NoSuchFileException") != std::string::npos;
}

/// The last text that is long enough to tell a question by. Its numbers may change with the round.
std::string questionIn(std::string output) {
  constexpr size_t kShortestQuestion = 6;
  std::ranges::replace_if(
      output, [](char byte) { return byte >= '0' && byte <= '9'; }, '\n');
  std::string question;
  for (const std::string& stretch : split(output, '\n')) {
    if (trimmed(stretch).size() >= kShortestQuestion) question = trimmed(stretch);
  }
  return question;
}

/// Numbers and letters, and then the menu's own words, since it may want the name of a category.
std::vector<std::string> answersTo(const ConsoleRun& run) {
  std::vector<std::string> answers{"1", "2", "3", "0", "A", "a"};
  const auto screen = screenOf(run.output);
  for (auto line = screen.front().rbegin(); line != screen.front().rend(); ++line) {
    std::u32string text = line->text;
    std::ranges::replace_if(
        text, [](char32_t character) { return !isLetter(character); }, U' ');
    std::ranges::reverse_copy(splitWords(toUtf8(text)), std::back_inserter(answers));
  }
  answers.resize(std::min(answers.size(), kMostMenuAnswers));
  return answers;
}

bool listsChoices(const ConsoleRun& run) {
  std::string text;
  const auto screen = screenOf(run.output);
  for (const ScreenLine& line : screen.front()) text += lowercased(toUtf8(line.text));
  const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
  return (has("1") && has("2")) || (has("a)") && has("b)")) || has("categ") || has("kateg");
}

}  // namespace

ConsoleRun TrialGames::playOnce(ConsoleInput input) {
  if (breakdowns_ == kMostTrialBreakdowns) return {};
  input.menu = menu_;
  ConsoleRun run = program_.play(input);
  const bool lostProcess = run.ending == Ending::Crash && !program_.capabilities().processPerGame;
  breakdowns_ += run.ending == Ending::Hang || lostProcess ? 1 : 0;
  return run;
}

ConsoleRun TrialGames::play(std::string_view phrase, std::vector<std::string> typed, int rounds) {
  const ConsoleInput input{std::vector(kCopiesOfThePhrase, std::string(phrase)), rounds,
                           std::move(typed)};
  for (int tries = 1;; ++tries) {
    ConsoleRun run = playOnce(input);
    if (tries == kTriesAtTheDraw || run.ending != Ending::Threw || run.linesRead() > 0) return run;
  }
}

void TrialGames::findMenu() {
  const ConsoleRun asked = play(kTrialPhrase, {});
  const std::string question = questionIn(asked.output.front());
  if (asked.ending != Ending::WantsInput || opensWithTrialPuzzle(asked) || question.empty()) return;
  offersChoice_ = listsChoices(asked);
  for (const std::string& answer : answersTo(asked)) {
    menu_ = {question, answer};
    if (opensWithTrialPuzzle(play(kTrialPhrase, {}))) return;
    offersChoice_ = true;  // Not every answer will do.
  }
  menu_ = {};
}

bool TrialGames::controlsSecret() {
  const int trials =
      program_.capabilities().processPerGame ? kControlTrialsOfACommand : kControlTrials;
  for (int trial = 0; trial < trials && (trial == 0 || canRepeat()); ++trial) {
    const ConsoleRun run = playOnce({std::vector{std::string(kTrialPhrase)}, 1, oneALine("QJX")});
    const bool played = run.linesRead() > 0 && (!run.brokeDown() || run.ending == Ending::Exit);
    if (lacksAFile(run) || (played && !showsTrialPhrase(run))) return false;
  }
  return true;
}

bool TrialGames::canRepeat() const {
  return breakdowns_ == 0 && program_.secondsUsed() - start_ < kSecondsForRepeats;
}

}  // namespace hangjury::classic
