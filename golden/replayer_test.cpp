#include "golden/replayer.h"

#include <gmock/gmock.h>

#include "properties/evil/testing/faulty_manager.h"
#include "reference/evil/reference.h"

namespace hangjury {
namespace {

using testing::HasSubstr;

Finding replayHandout(Implementation&& implementation) {
  const std::vector<Transcript> all = builtInTranscripts({}, "Hello");
  return replay(*std::ranges::find(all, "handout", &Log::name), implementation, {});
}

TEST(Replay, PassesTheReferenceOnEveryBuiltInTranscriptUnderEachContract) {
  for (const Contract& contract : {Contract(), Contract{{TieStep::Fewest, TieStep::First}, ""}}) {
    const std::vector<Transcript> transcripts = builtInTranscripts({.contract = contract}, "Ahoj!");
    EXPECT_GE(transcripts.size(), 10);
    for (const Transcript& transcript : transcripts) {
      EXPECT_EQ(transcript.lines.front(), "Ahoj!");
      EXPECT_THAT(transcript.lines.back(), testing::Not(HasSubstr("Your guess?")));
      EXPECT_EQ(replay(transcript, *makeReference(contract), {{.contract = contract}}).status,
                Status::Pass);
    }
  }
}

TEST(Replay, SkipsAGameWithATieWhenAnyChoiceIsRight) {
  const std::vector<Transcript> all = builtInTranscripts({.contract = {.ties = {}}}, "Hello");
  evil::Faulty tiesGoLast(evil::Fault::TiesGoLast);
  for (const Transcript& transcript : all) {
    EXPECT_NE(replay(transcript, tiesGoLast, {{.contract = {.ties = {}}}}).status, Status::Fail);
  }
  EXPECT_FALSE(std::ranges::all_of(all, &Transcript::hasTie));
}

TEST(Replay, ShowsTheFirstDifferingLineAndNamesTheRuleBehindIt) {
  const Finding finding = replayHandout(evil::Faulty(evil::Fault::TrailingSpace));
  EXPECT_THAT(finding.message, HasSubstr("line 8"));
  EXPECT_THAT(finding.detail, testing::EndsWith("got | current·:·-·-·-·-·"));
  EXPECT_THAT(finding.causedBy, testing::ElementsAre("pattern-format"));
}

TEST(Replay, SaysWhichCallPrinted) {
  const Finding finding = replayHandout(evil::Faulty(
      evil::Fault::None, [](const Scenario&, Trace& trace) { trace[5].printed = "here\n"; }));
  EXPECT_EQ(finding.diagnosis, "debug-printing");
  EXPECT_THAT(finding.message, HasSubstr("printed \"here\\n\" during record('e')"));
}

}  // namespace
}  // namespace hangjury
