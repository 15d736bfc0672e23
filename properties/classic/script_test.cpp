#include "properties/classic/script.h"

#include <gmock/gmock.h>

#include "reference/classic/in_process.h"

namespace hangjury::classic {

TEST(ClassicPlans, TheSeedDecidesThem) {
  EXPECT_TRUE(generateScripts(1, 2) == generateScripts(1, 2));
  EXPECT_FALSE(generateScripts(1, 2) == generateScripts(2, 2));
}

TEST(ClassicPlans, EachTakesARightProgramToTheEndOfItsGame) {
  Reference reference;
  for (const Script& script : generateScripts(3, 100)) {
    EXPECT_EQ(reference.play({{{script.phrase}}, script.rounds, script.typed}).ending,
              Ending::Finished)
        << script.phrase;
  }
}

}  // namespace hangjury::classic
