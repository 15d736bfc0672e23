#include "properties/classic/exercises/exercise.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <istream>
#include <ostream>
#include <random>

#include "properties/classic/test_student.h"
#include "reference/classic/game.h"
#include "reference/classic/in_process.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// How a game stands when the program prints something of its own.
struct Standing {
  int wins = 0;
  int losses = 0;
  bool wonLast = false;
  std::string file;  ///< The name of the secret's file, and of the one before.
  std::string lastFile;
};

using Extra = std::function<std::string(const Standing&)>;

/// The reference's rounds, with a student's own lines around them.
class ExerciseStudent : public Program {
 public:
  Extra beforeHeading, afterHeading, afterRound, atEnd;
  std::vector<std::string> files;  ///< Without any, it draws from the path that it is given.
  std::string menu;                ///< If it has one, the answer numbers the file.
  std::map<std::string, std::string> wording;

  Capabilities capabilities() const override {
    return {.constructor = false, .processPerGame = true};
  }
  std::vector<std::string> furtherDictionaries() const override { return files; }
  double secondsUsed() const override { return 0; }

  ConsoleRun play(const ConsoleInput& input) override {
    return traceOf(input, [&](std::istream& in, std::ostream& out) { run(input, in, out); });
  }

 private:
  std::string chooseFile(const ConsoleInput& input, std::istream& in, std::ostream& out) {
    if (files.empty()) return input.path;
    if (menu.empty()) return files[random_() % files.size()];
    out << menu;
    std::string answer;
    std::getline(in, answer);
    return files.at(std::stoul(answer) - 1);
  }

  void run(const ConsoleInput& input, std::istream& in, std::ostream& out) {
    Standing now;
    const auto print = [&](const Extra& extra) { out << (extra ? extra(now) : "") << '\n'; };
    for (int round = 1; round <= input.rounds; ++round) {
      const std::string path = chooseFile(input, in, out);
      now.lastFile = std::exchange(now.file, std::filesystem::path(path).stem());
      const auto& lines =
          input.otherFiles.contains(path) ? input.otherFiles.at(path) : *input.dictionary;
      print(beforeHeading);
      out << fmt::format("Round {}/{}\n", round, input.rounds);
      print(afterHeading);
      now.wonLast = playRound(lines[random_() % lines.size()], {}, in, out).value();
      ++(now.wonLast ? now.wins : now.losses);
      print(afterRound);
    }
    print(atEnd);
    out << Wording().say(Message::Goodbye) << '\n';
  }

  std::mt19937 random_{1};
};

/// "pass", "listed", or the diagnosis of the failure; and every other check that fails.
std::string outcomeOf(ExerciseStudent student, const std::string& check) {
  const ClassicJudgement judgement = judge(student, {.wording = student.wording,
                                                     .statistics = check == kStatisticsCheck,
                                                     .categories = check == kCategoryCheck});
  const Finding& finding = findingCalled(check, judgement);
  std::string outcome = finding.status == Status::Fail   ? finding.diagnosis
                        : finding.status != Status::Pass ? "blocked"
                        : judgement.doubts.empty()       ? "pass"
                                                         : "listed";
  for (const std::string& id : idsWith(Status::Fail, judgement)) {
    if (id != check) outcome += " " + id;
  }
  return outcome;
}

/// {0} is the wins, {1} the losses, {2} the rounds played and {3} the percentage won.
Extra tally(const std::string& format, const std::function<void(Standing&)>& slip = {}) {
  return [=](Standing now) {
    const int played = now.wins + now.losses;
    if (slip) slip(now);
    return fmt::format(fmt::runtime(format), now.wins, now.losses, played,
                       100.0 * now.wins / std::max(1, played));
  };
}

std::string tallyOutcome(Extra ExerciseStudent::*place, const Extra& extra) {
  ExerciseStudent student;
  student.*place = extra;
  return outcomeOf(student, kStatisticsCheck);
}

constexpr std::array kPlacesOfATally{&ExerciseStudent::afterRound, &ExerciseStudent::atEnd};

TEST(Statistics, AreFoundInAnyWordsAndLayout) {
  for (const char* format :
       {"Wins: {0}, losses: {1}", "{1} lost and {0} won", "Skóre {0}:{1}", "W/L {0}/{1} ({3:.1f}%)",
        "You have won {0} out of {2} rounds.", "Győzelem: {0}\nVereség: {1}", "胜{0}负{1}",
        "| Won | Lost |\n| {0} | {1} |", "Played\n{2}\nWon\n{0}\nLost\n{1}",
        "You {0} - {1} Computer", "After round {2} wins: {0} losses: {1}",
        "Computer wins: {1}\nPlayer wins: {0}", "Won: {0}\nLost: {1}\nPoints for wins: {0}0"}) {
    for (const auto place : kPlacesOfATally) {
      EXPECT_EQ(tallyOutcome(place, tally(format)), "pass") << format;
    }
  }
}

TEST(Statistics, MayChangeTheirPluralsOrStandBeforeEachRound) {
  const Extra plurals = [](const Standing& now) {
    return counted(now.wins, "win") + ", " + counted(now.losses, "defeat");
  };
  EXPECT_EQ(tallyOutcome(&ExerciseStudent::afterRound, plurals), "pass");
  EXPECT_EQ(tallyOutcome(&ExerciseStudent::afterHeading, tally("So far {0} won, {1} lost")),
            "pass");
}

TEST(Statistics, FailWithTheirMistakeWhetherOrNotTheWordsAreKnown) {
  const std::map<std::string, std::function<void(Standing&)>> slips{
      {"tally-one-behind", [](Standing& now) { --(now.wonLast ? now.wins : now.losses); }},
      {"tally-starts-at-one", [](Standing& now) { ++now.wins; }},
      {"tally-reset", [](Standing& now) { now.losses = 1 - (now.wins = now.wonLast ? 1 : 0); }},
      {"tally-stands-still", [](Standing& now) { now.losses = 0; }},
      {"tally-counts-twice", [](Standing& now) { now.wins *= 2; }}};
  for (const auto& [mistake, slip] : slips) {
    for (const char* format : {"Výhry: {0}, prehry: {1}", "Voitot {0}\nTappiot {1}"}) {
      for (const auto place : kPlacesOfATally) {
        EXPECT_EQ(tallyOutcome(place, tally(format, slip)), mistake) << format;
      }
    }
  }
}

TEST(Statistics, MustNotBeSwappedOrMissingOrWrongAtTheEndAlone) {
  EXPECT_EQ(tallyOutcome(&ExerciseStudent::atEnd, tally("Bob won {1} and lost {0}")),
            "tally-swapped");
  EXPECT_EQ(tallyOutcome(&ExerciseStudent::atEnd, tally("You won {2} of {2}")),
            "tally-counts-every-round");
  EXPECT_EQ(tallyOutcome(&ExerciseStudent::atEnd, tally("That was {2} rounds.")), "no-tally");
  ExerciseStudent student;
  student.afterRound = tally("Wins: {0}, losses: {1}");
  student.atEnd = tally("Total won: {0}. Total lost: 0.");
  EXPECT_EQ(outcomeOf(student, kStatisticsCheck), "tally-stands-still");
}

TEST(Statistics, ThatCannotBeReadAreListedAndCostNothing) {
  const Extra stars = [](const Standing& now) { return "Stars " + std::string(now.wins, '*'); };
  for (const Extra& extra : {stars, tally("Success: {3:.0f}%"), tally("Points: {0}0")}) {
    EXPECT_EQ(tallyOutcome(&ExerciseStudent::atEnd, extra), "listed");
  }
}

using Names = std::map<std::string, std::string>;

Extra category(const std::string& label, const Names& names = {}) {
  return [=](const Standing& now) {
    return label + (names.contains(now.file) ? names.at(now.file) : now.file);
  };
}

ExerciseStudent withFiles(Extra ExerciseStudent::*place, const Extra& extra) {
  ExerciseStudent student;
  student.files = {"words/birds.txt", "words/rivers.txt", "words/tools.txt"};
  student.*place = extra;
  return student;
}

std::string categoryOutcome(const ExerciseStudent& student) {
  return outcomeOf(student, kCategoryCheck);
}

constexpr std::array kPlacesOfACategory{
    &ExerciseStudent::beforeHeading, &ExerciseStudent::afterHeading, &ExerciseStudent::afterRound};

TEST(Categories, AreFoundInAnyWordsAndPlace) {
  const Names slovak{{"birds", "Vtáky"}, {"rivers", "Rieky"}, {"tools", "Náradie"}};
  const Names pictures{{"birds", "🐦"}, {"rivers", "🌊"}, {"tools", "🔨"}};
  for (const Extra& extra :
       {category("Category: "), category("Téma je ", slovak), category("Hint ", pictures),
        category("Of birds, rivers and tools: ")}) {
    for (const auto place : kPlacesOfACategory) {
      EXPECT_EQ(categoryOutcome(withFiles(place, extra)), "pass") << extra({.file = "birds"});
    }
  }
}

TEST(Categories, MustFollowTheFile) {
  const auto outcome = [](const Extra& extra) {
    return categoryOutcome(withFiles(&ExerciseStudent::afterHeading, extra));
  };
  const Names shifted{{"birds", "rivers"}, {"rivers", "tools"}, {"tools", "birds"}};
  EXPECT_EQ(outcome(category("Topic: ", shifted)), "wrong-category");
  EXPECT_EQ(outcome([](const Standing&) { return "Topic: Birds"; }), "wrong-category");
  EXPECT_EQ(outcome([](const Standing& now) { return "Topic: " + now.lastFile; }),
            "wrong-category");
  EXPECT_EQ(outcome([](const Standing&) { return "Téma: Vtáky"; }), "category-ignores-file");
  EXPECT_EQ(outcome({}), "no-category");
}

TEST(Categories, MayBeChosenFromAMenu) {
  ExerciseStudent student = withFiles(&ExerciseStudent::afterHeading, {});
  student.menu = "1) Birds  2) Rivers  3) Tools\nYour choice: ";
  EXPECT_EQ(categoryOutcome(student), "pass");
  student.afterHeading = category("You chose ");
  EXPECT_EQ(categoryOutcome(student), "pass");
  student.afterHeading = {};
  student.menu = "1. Rivers\n2. Birds\n3. Tools\nYour choice: ";
  EXPECT_EQ(categoryOutcome(student), "wrong-category");
  student.menu = "1. Vtáky\n2. Rieky\n3. Náradie\nVyber si: ";
  student.afterHeading = [](const Standing&) { return "Téma: Vtáky"; };
  EXPECT_EQ(categoryOutcome(student), "category-ignores-file");
}

TEST(Categories, OfOneDictionaryFollowItsPathOrAreListed) {
  ExerciseStudent student;
  EXPECT_EQ(categoryOutcome(student), "no-category");
  student.afterHeading = category("Category: ");
  EXPECT_EQ(categoryOutcome(student), "pass");
  student.afterHeading = [](const Standing&) { return "Category: Winter"; };
  EXPECT_EQ(categoryOutcome(student), "listed");
}

TEST(Exercises, NeedTheCoursesWordsOnlyIfTheRubricGivesSome) {
  ExerciseStudent student = withFiles(&ExerciseStudent::afterHeading, category("Topic: "));
  student.wording = {{"category", "Topic:"}};
  EXPECT_EQ(categoryOutcome(student), "pass");
  student.wording = {{"category", "Theme: {category}"}, {"tally", "Up {wins}, down {losses}"}};
  EXPECT_EQ(categoryOutcome(student), "pass classic-wording");
  student.atEnd = tally("Up {1}, down {0}");
  EXPECT_EQ(outcomeOf(student, kStatisticsCheck), "tally-swapped");
}

}  // namespace
}  // namespace hangjury::classic
