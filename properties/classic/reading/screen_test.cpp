#include "properties/classic/reading/screen.h"

#include <gmock/gmock.h>

namespace hangjury::classic {

TEST(Screen, DropsEveryWayOfClearingOrSettingUpATerminal) {
  for (const std::string escape :
       {"\033[H\033[2J", "\033c", "\033(B\033[m", "\033]0;Hangman\a", "\033]2;Hi\033\\"}) {
    EXPECT_EQ(screenOf({escape + "Round 1/1\n"}).at(0).at(0).text, U"Round 1/1") << escape;
  }
}

}  // namespace hangjury::classic
