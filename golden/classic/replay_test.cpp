#include "golden/classic/replay.h"

#include <gmock/gmock.h>

#include "reference/classic/in_process.h"

namespace hangjury::classic {

using testing::Each;
using testing::Field;

TEST(ClassicReplay, TheReferencePrintsEveryTranscriptInAnyWording) {
  for (const Wording& wording :
       {Wording(SpokenLanguage::English), Wording(SpokenLanguage::Slovak),
        Wording(SpokenLanguage::English, {{"prompt", "Your move?"}, {"phrase", "HANGED"}})}) {
    Reference reference({.wording = wording, .showTally = true, .showCategory = true});
    const auto findings = replayTranscripts(reference, {{}, wording, true});
    EXPECT_EQ(findings.size(), 4U);
    EXPECT_THAT(findings, Each(Field(&Finding::status, Status::Pass)));
  }
}

TEST(ClassicReplay, ASlipFailsTheTranscriptsThatHoldItAndNamesItsCheck) {
  Reference reference(
      {.wording = Wording(SpokenLanguage::English, {{"lost", "You lost. The answer was:"}})});
  const ClassicJudgement judgement = judge(reference);
  for (const Finding& finding : replayTranscripts(reference, judgement)) {
    EXPECT_EQ(finding.status, finding.id == "transcript/loss" ? Status::Fail : Status::Pass);
    if (finding.status == Status::Pass) continue;
    EXPECT_THAT(finding.causedBy, testing::ElementsAre("classic-wording"));
    EXPECT_EQ(finding.counterexample.value().actual, "You lost. The answer was: HOLLY");
    EXPECT_THAT(finding.detail, testing::HasSubstr("HOLLY"));
  }
}

TEST(ClassicReplay, NothingIsPlayedOnAProgramThatIsNotBegun) {
  Reference reference;
  EXPECT_THAT(replayTranscripts(reference, {}), Each(Field(&Finding::status, Status::Blocked)));
}

}  // namespace hangjury::classic
