#include "harness/scorecard/scorecard_json.h"

#include <gmock/gmock.h>

#include "harness/scorecard/scoring.h"
#include "harness/scorecard/test_schemas.h"
#include "harness/scorecard/test_scorecards.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

Scorecard scorecardWithEveryField() {
  Scorecard card = tieBreakScorecard();
  card.seed = UINT64_MAX;
  card.submissionSha256 = std::string(64, 'a');
  card.repaired = true;
  card.message = "##[error] \"ž\"";
  card.reflection = "I learnt\na lot.";
  card.notes = {"A note."};
  card.run = {"1.0.0", 1.25, {"seccomp"}, {"A warning."}, {{"java", "17"}}};
  ScoredCheck& check = checkIn(card, "tie-break");
  check.detail = "at record";
  check.locations = {{"A.java", 41, "x++;", "here"}};
  check.counterexample->max = -1;
  applyRubric(card, steadyRubric("off = ['style']\nvisibility.default = 'verdict'"));
  return card;
}

std::string scorecardViolations(const std::string& json) {
  return schemaViolations(readFile("harness/scorecard/scorecard.schema.json"), json);
}

TEST(ScorecardJson, OneWithoutTheFieldStillShowsThatTheWorkIsNotBegun) {
  Scorecard card = perfectScorecard();
  checkIn(card, "call-order").message = "The work is not begun: nothing changes.";
  EXPECT_EQ(scorecardFromJson(replaceAll(toJson(card), "facts", "other")).notBegun,
            "The work is not begun: nothing changes.");
}

TEST(ScorecardJson, RoundTripsWhateverTheVisibility) {
  EXPECT_EQ(scorecardFromJson(toJson(scorecardWithEveryField())), scorecardWithEveryField());
}

TEST(ScorecardJson, HasThePublicFieldsAndPrintsWholeNumbersPlainly) {
  const std::string json = toJson(tieBreakScorecard());
  EXPECT_THAT(json, testing::HasSubstr("\"score\": 89.66,\n  \"max_score\": 100,"));
  EXPECT_EQ(jsonAt(json, "/rubric/name"), "\"default\"");
  EXPECT_EQ(jsonAt(json, "/submission/id"), "\"sample\"");
  EXPECT_EQ(jsonAt(json, "/checks/11/counterexample/dictionary"), R"(["a","b"])");
  for (const char* list : {"/notes", "/checks/0/caused_by", "/checks/0/locations"}) {
    EXPECT_EQ(jsonAt(json, list), "[]");
  }
}

TEST(ScorecardJson, FitsItsSchema) {
  Scorecard full = scorecardWithEveryField();
  full.seed = 1;  // The validator holds integers in 63 bits.
  EXPECT_EQ(scorecardViolations(toJson(full)), "");
  EXPECT_EQ(scorecardViolations(toJson({.assignment = "classic", .status = Grading::Refused})), "");
}

TEST(ScorecardJson, TheSchemaCatchesMistakes) {
  const std::string json = toJson(tieBreakScorecard());
  EXPECT_NE(scorecardViolations(replaceAll(json, "caused_by", "causedBy")), "");
  EXPECT_NE(scorecardViolations(replaceAll(json, "\"fail\"", "\"failed\"")), "");
  EXPECT_NE(scorecardViolations(replaceAll(json, "\"pass\"", "\"blocked\"")), "");
}

TEST(ScorecardJson, ToleratesUnknownFieldsAndWindowsFiles) {
  const std::string json = toJson(tieBreakScorecard());
  EXPECT_EQ(scorecardFromJson(replaceAll(json, "\"id\":", "\"new\": [{}], \"id\":")),
            tieBreakScorecard());
  EXPECT_EQ(scorecardFromJson("\xEF\xBB\xBF" + replaceAll(json, "\n", "\r\n")),
            tieBreakScorecard());
}

TEST(ScorecardJson, BadInputIsRefusedWithItsCause) {
  const std::string json = toJson(tieBreakScorecard());
  const std::vector<std::pair<std::string, std::string>> inputs = {
      {"", "not valid JSON"},
      {json.substr(0, 500), "not valid JSON"},
      {"[]", "must be an object"},
      {"{}", "`schema` is missing"},
      {R"({"schema": 2})", "has schema 2"},
      {replaceAll(json, "\"fail\"", "\"lost\""), "`checks[11].status` must be one of pass"},
      {replaceAll(json, "4362", "-1"), "`games` must be a whole number"},
      {replaceAll(json, "89.66", "1e300"), "`score` must be a number"},
      {std::string(100'000, '['), "nested too deeply"},
  };
  for (const auto& input : inputs) {
    EXPECT_THAT([&] { scorecardFromJson(input.first); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(input.second)));
  }
}

TEST(ScorecardJson, AnOlderOneGetsItsUnreadDocumentsFromItsNote) {
  Scorecard card = perfectScorecard();
  card.notes = {"Handed in but not read: essay.pdf, notes and plans.txt and 2 more."};
  EXPECT_THAT(scorecardFromJson(replaceAll(toJson(card), "facts", "other")).unreadDocuments,
              testing::ElementsAre("essay.pdf", "notes and plans.txt"));
}

}  // namespace
}  // namespace hangjury
