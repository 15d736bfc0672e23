#include "reference/classic/wording.h"

#include <gmock/gmock.h>

#include "reference/support/input_error.h"

namespace hangjury::classic {

TEST(ClassicWording, TheTenthMissShowsTheWholePhrase) {
  EXPECT_EQ(Wording().phraseAfter(9), "END OF GA");
  EXPECT_EQ(Wording().phraseAfter(10), "END OF GAME");
  EXPECT_EQ(Wording(languageCalled("sk")).phraseAfter(7), "KONIEC ");
}

TEST(ClassicWording, ACourseReplacesSomeMessagesAndKeepsTheRest) {
  const Wording wording(
      SpokenLanguage::English,
      {{"round", "Of {rounds}, game {round}"}, {"wrong_guesses", "Misses: "}, {"hit", "Yes!"}});
  EXPECT_EQ(wording.say(Message::Round, {"1", "3"}), "Of 3, game 1");
  EXPECT_EQ(wording.say(Message::WrongGuesses, {"A"}), "Misses: A");
  EXPECT_EQ(wording.say(Message::Hit, {"A"}), "Yes!");
  EXPECT_EQ(wording.say(Message::Tally, {"2", "1"}), "Wins: 2, losses: 1");
}

TEST(ClassicWording, AnOverrideThatCannotWorkIsRefusedWithItsCause) {
  const auto refuses = [](std::string key, std::string text, std::string cause) {
    EXPECT_THAT(
        [&] {
          Wording(SpokenLanguage::English, {{key, text}});
        },
        testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  };
  refuses("godbye", "Bye", "did you mean 'goodbye'");
  refuses("hit", "Yes {leter}", "it takes {letter}");
  refuses("hit", "", "needs a word");
  refuses("hit", "a\nb", "single line");
  refuses("hit", std::string(201, 'a'), "limit");
  EXPECT_THROW(languageCalled("de"), InputError);
}

TEST(Wording, RefusesTwoMessagesThatCannotBeToldApart) {
  EXPECT_THROW(
      Wording(SpokenLanguage::English, {{"invalid", "Try again."}, {"repeated", "Try again."}}),
      InputError);
}

}  // namespace hangjury::classic
