#include "reference/evil/console_game.h"

#include <gmock/gmock.h>

#include "reference/evil/reference.h"

namespace hangjury {
namespace {

ConsoleGame sitting(std::vector<std::string> typed) {
  return {"Hello\n\n", ShowCount::List, {parseDictionary("AA\nab"), 2, 1}, std::move(typed)};
}

Trace referenceTrace(const ConsoleGame& game) {
  return makeReference()->play(consoleScenario(game));
}

TEST(ParseDictionary, FindsTheWordsOfASpreadsheetOrAWebPage) {
  EXPECT_EQ(*parseDictionary("Ant,bee;\"cat\",,\ndog\u00A0eel\u00A0\nfo\u00ADx\u200B\u2060\u2003"),
            (Words{"ant", "bee", "cat", "dog", "eel", "fox"}));
}

TEST(ConsoleGame, ShowsAHitARepeatAndALoss) {
  const ConsoleGame game = sitting({"Apple", "a", "z"});
  const std::string state = "guesses : 1\n1 words left: [ab]\nguessed : [a]\ncurrent : a -\n";
  EXPECT_EQ(renderConsole(game, referenceTrace(game)).text,
            "Hello\n\nWhat length word do you want to use? 2\nHow many wrong answers allowed? 1\n\n"
            "guesses : 1\n2 words left: [aa, ab]\nguessed : []\ncurrent : - -\n"
            "Your guess? Apple\nYes, there is one a\n\n" +
                state + "Your guess? a\nYou already guessed that\n\n" + state +
                "Your guess? z\nSorry, there are no z's\n\nanswer = ab\nSorry, you lose\n");
}

TEST(ConsoleGame, WaitsAtThePromptWhenTheInputRunsOut) {
  const ConsoleGame game = sitting({"a"});
  const ConsoleOutput output = renderConsole(game, referenceTrace(game));
  EXPECT_TRUE(output.wantsGuess);
  EXPECT_THAT(output.text, testing::EndsWith("Your guess? "));
}

TEST(ConsoleGame, ShowsWhatTheImplementationPrintsAndStopsWhereItThrows) {
  const ConsoleGame game = sitting({"a"});
  Trace trace = referenceTrace(game);
  trace[5] = {.result = Result::Threw, .printed = "debug\n"};
  const ConsoleOutput output = renderConsole(game, trace);
  EXPECT_THAT(output.text, testing::EndsWith("Your guess? a\ndebug\n"));
  EXPECT_EQ(output.brokenCall, 5);
  EXPECT_EQ(output.intrudingCall, 5);
}

}  // namespace
}  // namespace hangjury
