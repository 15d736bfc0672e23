#include <fmt/format.h>

#include <algorithm>

#include "properties/classic/exercises/category_games.h"
#include "properties/classic/exercises/words.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

using Told = CategoryEvidence::Finding;

/// For a program that takes the category from the path that it is given, or from the files beside
/// it.
std::vector<std::string> inventedFiles() {
  return {"hangjury-categories/zebras.txt", "hangjury-categories/planets.txt"};
}

constexpr size_t kMostOwnFilesGiven = 4;

std::string shownName(const std::string& file) {
  return file.empty() ? "the dictionary that it was given" : file;
}

/// Whether every round says the words of one entry of the menu, whichever was chosen.
bool alwaysTellsOneChoice(const std::vector<DrawnRound>& rounds, const CategoryGames& games) {
  return std::ranges::any_of(games.choices(), [&](const MenuChoice& choice) {
    return std::ranges::all_of(rounds, [&](const DrawnRound& round) {
      return std::ranges::any_of(round.lines, [&](const std::u32string& line) {
        return std::ranges::count(wordsOn(line), choice.words.front(), &Word::text) > 0;
      });
    });
  });
}

/// A player who has chosen the category from a menu has been told it there.
std::vector<DrawnRound> withChoices(std::vector<DrawnRound> rounds, const CategoryGames& games) {
  for (DrawnRound& round : rounds) {
    if (const MenuChoice* choice = games.choiceIn(round.game))
      round.lines.push_back(codePoints(choice->answer + ") " + join(choice->words, " ")));
  }
  return rounds;
}

/// Of the two ways to divide the screens into rounds, the one that is kinder to the work.
CategoryEvidence evidenceIn(const CategoryGames& games, const std::vector<std::string>& files) {
  std::vector<CategoryEvidence> readings;
  for (const auto gap : {CategoryGames::Gap::OpensNextRound, CategoryGames::Gap::ClosesLastRound}) {
    const std::vector<DrawnRound> rounds = games.rounds(gap);
    CategoryEvidence& evidence = readings.emplace_back(weighCategories(rounds, files));
    if (evidence.finding == Told::Unrelated && !alwaysTellsOneChoice(rounds, games))
      evidence = weighCategories(withChoices(rounds, games), files);
  }
  return readings[0].finding != Told::Follows && readings[1].finding == Told::Follows ? readings[1]
                                                                                      : readings[0];
}

/// Whether the game opens with nothing but the game's usual messages.
bool tellsNoCategory(const ObservedGame& game) {
  constexpr size_t kMostWordsOfAHeading = 4;  // As in "Round 1 of 8".
  const Turn& opening = game.rounds.front().opening;
  return std::ranges::all_of(linesIn(game, 0), [&](const std::u32string& line) {
    const std::vector<Word> words = wordsOn(line);
    if (isLineOf(opening, Message::Round, line)) return words.size() <= kMostWordsOfAHeading;
    return words.empty() || std::ranges::any_of(opening.messages, [&](const PrintedMessage& one) {
             return one.line.text == line;
           });
  });
}

/// The line that tells the category in the words of the rubric, if it gives any.
std::optional<std::u32string> lineInCourseWords(const ObservedGame& game, const Wording& wording) {
  const MessageShape shape(wording, Message::Category);
  for (const std::u32string& line : linesIn(game, 0)) {
    if (wording.isReplaced(Message::Category) && shape.fitExactly(line)) return line;
  }
  return std::nullopt;
}

ExerciseVerdict verdictOn(const CategoryEvidence& evidence, const CategoryGames& games,
                          bool drewFromOwnFiles, const Wording& wording) {
  if (evidence.finding == Told::Follows) return {};
  if (evidence.finding == Told::Misnamed) {
    const std::string line = join(splitWords(toUtf8(evidence.line)), " ");
    return {Fault{0,
                  fmt::format("Your program showed \"{}\" in a round whose secret came from {}.",
                              line, shownName(evidence.file)),
                  "the category of " + evidence.file, line, "wrong-category"}};
  }
  const ObservedGame& first = games.games().front();
  if (evidence.finding == Told::Unrelated && tellsNoCategory(first)) {
    return {Fault{0, "Your program does not tell the player the category of the secret.",
                  wording.say(Message::Category, {"..."}), "(no category)", "no-category"}};
  }
  if (evidence.finding == Told::Unrelated &&
      (drewFromOwnFiles || lineInCourseWords(first, wording))) {
    return {Fault{0,
                  fmt::format("Your program drew secrets from {} and from {}, but nothing that it "
                              "printed told their categories apart.",
                              shownName(evidence.file), shownName(evidence.otherFile)),
                  "the category of the secret's own file", "(no word that follows the file)",
                  "category-ignores-file"}};
  }
  return {.doubt =
              "The grader could not tell whether the category that it shows follows the file "
              "from which the secret came. Look at its categories."};
}

}  // namespace

std::string judgeCategories(const AdaptiveGames& adaptive) {
  const std::vector<std::string> own = adaptive.runner.furtherDictionaries();
  std::vector<std::string> files = inventedFiles();
  files.insert(files.end(), own.begin(), own.end());
  CategoryGames games(adaptive, files);

  // First the program chooses among its own files. If it has none or uses none, the grader does.
  if (!own.empty()) games.play({""});
  const bool drewFromOwnFiles =
      std::ranges::any_of(games.rounds(CategoryGames::Gap::OpensNextRound),
                          [](const DrawnRound& round) { return !round.file.empty(); });
  if (!drewFromOwnFiles) {
    std::vector<std::string> given = files;
    given.resize(std::min(given.size(), inventedFiles().size() + kMostOwnFilesGiven));
    games.play(given);
  }
  if (games.rounds(CategoryGames::Gap::OpensNextRound).empty())
    return recordUnplayed(adaptive, kCategoryCheck);

  const ExerciseVerdict verdict =
      verdictOn(evidenceIn(games, files), games, drewFromOwnFiles, adaptive.runner.courseWording());
  if (!verdict.fault) requireCourseWords(adaptive, games.games(), Message::Category, {"..."});
  // No game is shown, since its draws would differ from run to run.
  return recordVerdict(adaptive, kCategoryCheck, verdict, {{games.games().front().scenario}});
}

ClassicCheck categoryCheck() {
  return {
      .id = kCategoryCheck,
      .stage = Stage::Guessing,
      .title = "The category that it tells is that of the file from which the secret came.",
      .explanation =
          "Each dictionary file is a category, and the player is told which one each secret is "
          "from, in any words. The grader puts another secret in each file, and compares the "
          "rounds. The check is made only if the rubric has `categories = true` under [classic].",
      .diagnoses = {
          {"no-category", "tell no category",
           "Keep with each phrase the file that it came from, and print that in each round."},
          {"wrong-category", "tell the category of another file",
           "Is the category that you print chosen at the same time, and by the same number, as "
           "the list from which you draw?"},
          {"category-ignores-file", "tell a category that does not depend on the secret's file",
           "Follow the category that you print back to where it is set. Is that where the secret "
           "is drawn?"}}};
}

}  // namespace hangjury::classic
