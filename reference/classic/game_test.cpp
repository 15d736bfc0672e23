#include "reference/classic/game.h"

#include <gmock/gmock.h>

#include <sstream>

#include "reference/classic/in_process.h"

namespace hangjury::classic {
namespace {

std::string consoleOf(const std::vector<Category>& categories, const GameOptions& options,
                      const std::string& typed) {
  std::istringstream in(typed);
  std::ostringstream out;
  playGame(categories, options, in, out);
  return out.str();
}

}  // namespace

TEST(ClassicGame, PrintsWhatTheCoursePrints) {
  const ConsoleRun trace = Reference({.wording = Wording(SpokenLanguage::Slovak)})
                               .play({{{"aa"}}, 1, {"x", "a", "unread"}});
  EXPECT_EQ(trace.ending, Ending::Finished);
  EXPECT_THAT(trace.output,
              testing::ElementsAre(
                  "\nKolo 1/1\n\nTajnička: _ _\nZlé tipy: žiadne\nHádať písmeno: ",
                  "\x1b[31mPísmeno X nie je v tajničke.\x1b[0m\nStav: K\n"
                  "\nTajnička: _ _\nZlé tipy: \x1b[34mX\x1b[0m\nHádať písmeno: ",
                  "\x1b[32mPísmeno A bolo doplnené.\x1b[0m\n\nGratulujem! Uhadol si výraz: AA\n"
                  "\nHra skončila. Ďakujeme za hranie!\n"));
}

TEST(ClassicGame, TellsTheCategoryAndTheTallyAndEndsWithItsInput) {
  const std::string console =
      consoleOf({{"Vowels", "a"}}, {.colors = false, .showTally = true, .showCategory = true}, "a");
  EXPECT_THAT(console, testing::HasSubstr("Round 1/10\nCategory: Vowels\n"));
  EXPECT_THAT(console, testing::HasSubstr("is: A\nWins: 1, losses: 0\n"));
  EXPECT_THAT(console, testing::EndsWith("letter: \n\nGame over. Thanks for playing!\n"));
  EXPECT_EQ(console.find('\x1b'), std::string::npos);
}

TEST(ClassicGame, TheSeedDecidesTheSecrets) {
  const auto withSeed = [](uint64_t seed) {
    return consoleOf({{"As", "a\naa\naaa"}}, {.seed = seed}, "a\na\na\na\na\na\n");
  };
  EXPECT_EQ(withSeed(1), withSeed(1));
  EXPECT_NE(withSeed(1), withSeed(2));
}

TEST(ClassicGame, ATraceStopsAtTheReadThatFindsNoLine) {
  const ConsoleRun trace = Reference().play({{{"AB"}}, 1, {"A"}});
  EXPECT_EQ(trace.ending, Ending::WantsInput);
  EXPECT_EQ(trace.linesRead(), 1U);
  EXPECT_THAT(trace.output.back(), testing::EndsWith("Guess a letter: "));
}

}  // namespace hangjury::classic
