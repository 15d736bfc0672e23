#include "golden/log.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "reference/evil/reference.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

template <typename Property>
void expectOfEveryLog(Property property) {
  rc::detail::TestListenerAdapter silent;
  const auto result = rc::detail::checkTestable(
      property, rc::detail::TestMetadata(), rc::detail::TestParams{.seed = 143, .maxSuccess = 300},
      silent, std::unordered_map<std::string, rc::detail::Reproduce>());
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

Words anyWordsOver(const std::string& letters, size_t longest) {
  Words words(*rc::gen::inRange<size_t>(0, 12));
  for (std::string& word : words) {
    word = *rc::gen::container<std::string>(*rc::gen::inRange<size_t>(1, longest + 1),
                                            rc::gen::elementOf(letters));
  }
  return words;
}

ConsoleGame anyConsoleGame() {
  return {*rc::gen::elementOf(Words{"", "Welcome.\n\n", "Two\nlines\n"}),
          static_cast<ShowCount>(*rc::gen::inRange(0, 3)),
          {dictionaryOf(anyWordsOver("abc", 3)), *rc::gen::inRange(1, 4), *rc::gen::inRange(0, 6)},
          anyWordsOver("abcxyzAZ", 2)};
}

std::string logOnReference(const ConsoleGame& game) {
  return renderConsole(game, makeReference()->play(consoleScenario(game))).text;
}

}  // namespace

TEST(ParseLog, LeavesOutWhatAnIdePrintsAfterTheGameButNotASecondGame) {
  for (const int length : {2, 3}) {
    const std::string game =
        logOnReference({.setup = {dictionaryOf({"ab"}), length, 1}, .typed = {"z"}});
    EXPECT_EQ(parseLog("log", game + "\nProcess finished with exit code 0\n$ ").lines,
              outputLines(game));
    EXPECT_EQ(parseLog("log", game + game).lines, outputLines(game + game));
  }
}

TEST(Log, TheGameReadOffALogRendersThatLogAgain) {
  expectOfEveryLog([] {
    const ConsoleGame game = anyConsoleGame();
    const std::string text = logOnReference(game);
    Log log = parseLog("log", text);
    log.game.setup.dictionary = game.setup.dictionary;
    RC_ASSERT(looksLikeLog(text));
    RC_ASSERT(log.lines == outputLines(text));
    RC_ASSERT(logOnReference(log.game) == text);
  });
}

TEST(Log, SpacesAroundWhatWasTypedAndBlankLinesAtTheEndChangeNothing) {
  expectOfEveryLog([] {
    const std::string text = logOnReference(anyConsoleGame());
    RC_ASSERT(parseLog("log", replaceAll(text, "? ", "?  \t") + "\n \n").lines ==
              outputLines(text));
  });
}

TEST(Log, ADamagedLogIsPlayableOrRefusedInPrintableWords) {
  int refused = 0;
  expectOfEveryLog([&](const std::string& damage) {
    ConsoleGame game = anyConsoleGame();
    std::string text = logOnReference(game);
    text.replace(*rc::gen::inRange<size_t>(0, text.size()), *rc::gen::inRange<size_t>(0, 9),
                 damage);
    try {
      Log log = parseLog("log", text);
      log.game.setup.dictionary = game.setup.dictionary;
      RC_ASSERT(log.game.setup.length >= 1 && log.game.setup.max >= 0);
      RC_ASSERT(recordedLetters(log.game).size() <= log.game.typed.size());
    } catch (const InputError& error) {
      ++refused;
      RC_ASSERT(error.what() == printableLine(error.what()));
    }
  });
  EXPECT_GT(refused, 10);
}

TEST(Log, IsRecognisedWithNoBreakSpacesInItsPrompts) {
  EXPECT_TRUE(looksLikeLog("Your\u00A0guess? e\n"));
}

TEST(Log, AnAnswerThatIsNoNumberIsRefusedWithItsLine) {
  EXPECT_THAT([] { parseLog("a.txt", "Hello\nWhat length word do you want to use? four\n"); },
              testing::ThrowsMessage<InputError>(testing::StartsWith("a.txt, line 2: ")));
}

}  // namespace hangjury
