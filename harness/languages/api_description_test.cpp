#include "harness/languages/api_description.h"

#include <gmock/gmock.h>

namespace hangjury {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(NearMisses, PutAnotherSpellingBeforeATypingSlip) {
  EXPECT_THAT(nearMissesOf("words", {}, {"Words", "getWords", "size", "words", "cords"}),
              ElementsAre("Words", "getWords", "cords"));
}

TEST(NearMisses, LeaveOutTheNamesOfOtherMembers) {
  const Api api{.members = {parseMember("record", "int guess(char guess)"),
                            parseMember("guesses", "String guesses()")}};
  EXPECT_THAT(nearMissesOf("guesses", api, {"guess", "gueses"}), ElementsAre("gueses"));
}

TEST(NearMisses, KnowOtherWordsForStarting) {
  EXPECT_THAT(nearMissesOf("startRound", {}, {"play", "print", "runRound", "start"}),
              ElementsAre("start", "play", "runRound"));
}

TEST(ApiDescription, OffersNamesFromTheCodeButNotFromItsComments) {
  const Submission submission{.sources = {{.text = "int recrod(char c); // getPattern"}}};
  const std::string text = describeApi({}, namesIn(submission));
  EXPECT_THAT(text, HasSubstr("member record int record record\nparameter char guess \n"
                              "near recrod\nend\n"));
  EXPECT_THAT(text, testing::Not(HasSubstr("getPattern")));
}

TEST(ApiDescription, NamesOnlyTheExceptionsThatAreClasses) {
  const Contract contract{
      .responses = {{Situation::Repeat, {Response::Refuse, {"bad-state", "AgainException"}}}}};
  EXPECT_THAT(namedExceptions(contract), ElementsAre("AgainException"));
}

}  // namespace hangjury
