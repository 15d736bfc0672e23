// The reference, under each built-in course's rules, against what those courses have published.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <tuple>
#include <utility>

#include "harness/course/rubric_file.h"
#include "reference/evil/reference.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr const char* kCs314Folder = "../shared/data/cs314/";
enum Cs314Level { kEasy, kMedium, kHard };

Rules rulesOf(const std::string& course) {
  const auto everyWeighedCheck = [](const Rubric& rubric) {
    Catalog catalog{.checks = {{"compiles", "build"}}};
    for (const auto& [id, points] : rubric.checkPoints) catalog.checks.push_back({id, "behavior"});
    return catalog;
  };
  return loadRubric(course, "evil", everyWeighedCheck).rules();
}

Dictionary nineWords() {
  return dictionaryOf(splitWords("ally beta cool deal else flew good hope ibex"));
}

Dictionary cs314Words() {
  return dictionaryOf(splitWords(readFile(std::string(kCs314Folder) + "dictionary.txt")));
}

/// What the last call gives after the guesses, as text.
std::string answerAfter(const Rules& rules, const Setup& setup, const std::string& guesses,
                        const Call& last) {
  Scenario scenario{{setup}, {{Method::Construct}}};
  if (rules.has(Method::Start)) scenario.calls.push_back({Method::Start});
  for (const char guess : guesses) scenario.calls.push_back({Method::Record, guess});
  scenario.calls.push_back(last);
  const Outcome outcome = makeReference(rules)->play(scenario).back();
  if (outcome.result == Result::Number) return std::to_string(outcome.number);
  return outcome.result == Result::Items ? join(outcome.items, " ") : outcome.text;
}

/// Follows a log of CS314's console game, and compares each figure in it with the reference's.
class Cs314Log {
 public:
  explicit Cs314Log(Dictionary words) : setup_{std::move(words)} {}

  void read(const std::string& line) {
    const Words words = splitWords(line);
    if (words.empty()) return;
    const std::string after(trimmed(line.substr(line.rfind(':') + 1)));
    if (line.starts_with("What length word") && isNumber(words.back())) {
      setup_.length = std::stoi(words.back());
      guesses_.clear();
    } else if (line.starts_with("How many wrong") && isNumber(words.back())) {
      setup_.max = std::stoi(words.back());
    } else if (line.starts_with("Enter a number") && isNumber(after)) {
      setup_.difficulty = std::stoi(after) - 1;
    } else if (line.starts_with("the guess:")) {
      guesses_ += after.at(0);
    } else if (line.starts_with("guesses left")) {
      expect({Method::GuessesLeft}, after);
    } else if (line.starts_with("DEBUGGING: words left")) {
      expect({Method::WordCount}, after);
    } else if (line.starts_with("guessed so far")) {
      expect({Method::Guesses}, after);
    } else if (line.starts_with("current word")) {
      expect({Method::Pattern}, after);
    } else if (line.starts_with("pattern:")) {
      families_.push_back(replaceAll(words.at(1), ",", "=") + after);
    } else if (line.starts_with("END DEBUGGING")) {
      const char guess = guesses_.back();
      guesses_.pop_back();
      expect({Method::Record, guess}, join(families_, " "));
      guesses_ += guess;
      families_.clear();
    } else if (words.size() == 2 && isNumber(words[0]) && isNumber(words[1])) {
      expect({.method = Method::WordsOfLength, .length = std::stoi(words[0])}, words[1]);
    }
  }

  int figures() const { return figures_; }

 private:
  void expect(const Call& call, const std::string& logged) {
    ++figures_;
    EXPECT_EQ(answerAfter(rules_, setup_, guesses_, call), logged)
        << keyOf(call.method) << " at length " << setup_.length << " after " << guesses_;
  }

  Rules rules_ = rulesOf("ut-cs314");
  Setup setup_;
  std::string guesses_;
  Words families_;
  int figures_ = 0;
};

}  // namespace

TEST(PublishedGames, EachCourseBreaksTheTwoTellingTiesItsOwnWay) {
  const auto kept = [](const std::string& course, const Words& words, const std::string& guess) {
    const hangjury::Setup setup{
        .dictionary = dictionaryOf(words), .length = static_cast<int>(words[0].size()), .max = 1};
    return answerAfter(rulesOf(course), setup, guess, {Method::AnyWord});
  };
  for (const auto& [course, first, second] :
       {std::tuple("berkeley-cs61b", "abb", "baab"), std::tuple("cs145", "abb", "baab"),
        std::tuple("ut-cs314", "baa", "baab"), std::tuple("byu-cs240", "baa", "abba")}) {
    EXPECT_EQ(kept(course, {"abb", "baa"}, "b"), first) << course;
    EXPECT_EQ(kept(course, {"abba", "baab"}, "a"), second) << course;
  }
  EXPECT_EQ(kept("ut-dsc395t", {"abb", "baa"}, "b"), "baa");
}

TEST(PublishedGames, Cs314ReturnsTheDiscardedFamiliesToo) {
  EXPECT_EQ(answerAfter(rulesOf("ut-cs314"), {nineWords(), 4, 7}, "", {Method::Record, 'a'}),
            "----=6 ---a=1 --a-=1 a---=1");
}

TEST(PublishedGames, Cs314LeavesTheWordsThatItsHandoutCounts) {
  if (!std::filesystem::exists(kCs314Folder)) GTEST_SKIP() << "the course's data is not here";
  const Rules rules = rulesOf("ut-cs314");
  const Dictionary words = cs314Words();
  const auto after = [&](Cs314Level level, const std::string& guesses, Method method) {
    return answerAfter(rules, {words, 5, 10, Collection::List, level}, guesses, {method});
  };
  Words counts;
  for (const char* guesses : {"", "e", "ea", "eai", "eaio", "eaiou"}) {
    counts.push_back(after(kHard, guesses, Method::WordCount));
  }
  EXPECT_EQ(join(counts, " "), "4168 2144 1127 668 225 125");
  EXPECT_EQ(after(kMedium, "eaio", Method::WordCount), "176");
  EXPECT_EQ(after(kMedium, "eaio", Method::Pattern), "-o---");
  EXPECT_EQ(after(kEasy, "ea", Method::WordCount), "349");
  EXPECT_EQ(after(kEasy, "ea", Method::Pattern), "-a---");
}

TEST(PublishedGames, Cs314PlaysAsItsLogsShow) {
  if (!std::filesystem::exists(kCs314Folder)) GTEST_SKIP() << "the course's data is not here";
  for (const int number : {1, 3, 5, 7}) {
    SCOPED_TRACE(number);
    Cs314Log log(number < 5 ? nineWords() : cs314Words());
    for (const std::string& line :
         splitLines(readFile(fmt::format("{}log{}.txt", kCs314Folder, number)))) {
      log.read(line);
    }
    EXPECT_GT(log.figures(), 20);
  }
}

}  // namespace hangjury
