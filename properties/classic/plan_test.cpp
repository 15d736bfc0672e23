#include "properties/classic/plan.h"

#include <gmock/gmock.h>

#include "reference/classic/in_process.h"

namespace hangjury::classic {

TEST(ClassicPlans, TheSeedDecidesThem) {
  EXPECT_TRUE(generatePlans(1, 2) == generatePlans(1, 2));
  EXPECT_FALSE(generatePlans(1, 2) == generatePlans(2, 2));
}

TEST(ClassicPlans, EachTakesARightProgramToTheEndOfItsGame) {
  Reference reference;
  for (const Plan& plan : generatePlans(3, 100)) {
    EXPECT_EQ(reference.play({{{plan.phrase}}, plan.rounds, plan.typed}).ending, Ending::Finished)
        << plan.phrase;
  }
}

}  // namespace hangjury::classic
