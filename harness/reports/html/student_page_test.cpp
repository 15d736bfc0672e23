#include "harness/reports/html/student_page.h"

#include <gmock/gmock.h>

#include "harness/scorecard/scoring.h"
#include "harness/scorecard/test_scorecards.h"
#include "reference/support/encoding.h"

namespace hangjury {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(StudentPage, SaysWhyAFailureComesWithoutEvidence) {
  Scorecard card = tieBreakScorecard();
  EXPECT_THAT(renderStudentPage(card, {}), Not(HasSubstr("does not show the details")));
  checkIn(card, "tie-break").visibility = Visibility::Verdict;
  EXPECT_THAT(renderStudentPage(card, {}), HasSubstr("does not show the details"));
}

TEST(StudentPage, ShowsAFindingUnderItsLineAndLinksBothWays) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "tie-break").locations = {{"B.java", 2, "two", "Here."}, {"B.java", 9}};
  const std::string page =
      renderStudentPage(card, {.sources = {{"A.java", "a\nb\n"}, {"B.java", "one\r\ntwo\r\n"}}});
  EXPECT_THAT(page, HasSubstr("id=\"f2-2\" data-number=\"2\"><code>two</code></div>\n"
                              "<p class=\"remark bad\"><a href=\"#finding-1\">tie-break</a> "
                              "Look at how you compare sizes. (Here.)"));
  EXPECT_THAT(page, HasSubstr("<a href=\"#f2-2\">B.java:2</a>"));
  EXPECT_THAT(page, Not(HasSubstr("f2-9")));
}

TEST(StudentPage, HidesWhatTheRubricHidesEvenInTheSource) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "tie-break").locations = {{"A.java", 1, "a", "A secret."}};
  applyRubric(card, steadyRubric("visibility.default = 'verdict'"));
  const std::string page = renderStudentPage(card, {.sources = {{"A.java", "a"}}});
  EXPECT_THAT(page, HasSubstr("When families tie"));
  for (const char* hidden : {"A secret", "812", "compare sizes", "m.record", "id=\"f1-1\""}) {
    EXPECT_THAT(page, Not(HasSubstr(hidden)));
  }
}

TEST(StudentPage, ShowsMarksAndTheScoreBeforeThem) {
  const std::string page = renderStudentPage(
      tieBreakScorecard(),
      {.late = true, .marks = {{"tie-break", 4, "Nearly.", "kim"}}, .finalScore = 93.66});
  for (const char* shown :
       {"<strong>93.66</strong>", "89.66 before", ">4/7<", "Nearly.", ">kim<", ">late<"}) {
    EXPECT_THAT(page, HasSubstr(shown));
  }
}

TEST(StudentPage, GivesNoScoreOrPraiseWhenTheGraderFailed) {
  Scorecard card = perfectScorecard();
  EXPECT_THAT(renderStudentPage(card, {}), HasSubstr("Every scored check passed"));
  card.status = Grading::GraderError;
  EXPECT_THAT(renderStudentPage(card, {}), HasSubstr("No score"));
  EXPECT_THAT(renderStudentPage(card, {}), Not(HasSubstr("passed")));
}

TEST(StudentPage, IsPendingOnlyWhileAPersonHasYetToDecide) {
  Scorecard card = tieBreakScorecard();
  card.referrals = {{true, "The class is nested."}};
  EXPECT_THAT(renderStudentPage(card, {.pending = true}), HasSubstr(">Pending<"));
  EXPECT_THAT(renderStudentPage(card, {}), Not(testing::ContainsRegex("Pending|nested")));
  const std::string practice = renderStudentPage(card, {.isPractice = true});
  EXPECT_THAT(practice, HasSubstr("before you hand it in. The class is nested."));
  EXPECT_THAT(practice, Not(HasSubstr("decide")));
}

TEST(StudentPage, SetsPairedBackticksAsCode) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "tie-break").message = "Declare `Set<String> words()` here.";
  checkIn(card, "tie-break").hint = "It printed `.";
  const std::string page = renderStudentPage(card, {});
  EXPECT_THAT(page, HasSubstr("Declare <code>Set&lt;String&gt; words()</code> here."));
  EXPECT_THAT(page, HasSubstr("It printed `."));
}

TEST(StudentPage, KeepsForeignTextAsText) {
  const std::string text = "<xmp x=\"'>{{styles}}\xff";
  Scorecard card = tieBreakScorecard();
  card.reflection = card.rubricName = card.assignment = text;
  card.notes = {text};
  ScoredCheck& check = checkIn(card, "tie-break");
  check.title = check.message = check.hint = check.detail = check.group = text;
  check.locations = {{text, 1, text, text}};
  check.counterexample->snippet = check.counterexample->actual = text;
  check.counterexample->families = {{text, {text}, 1}};
  const std::string page =
      renderStudentPage(card, {{{text, text}}, text, text, false, {{text, 1, text, text}}});
  EXPECT_THAT(page, Not(HasSubstr("<xmp")));
  EXPECT_THAT(page, HasSubstr("&lt;xmp x=&quot;&apos;&gt;{{styles}}"));
  EXPECT_TRUE(isValidUtf8(page));
}

TEST(StudentPage, ListsOnlyTheStartOfAnEnormousSource) {
  const std::string source = std::string(100'000, 'x') + std::string(5'002, '\n');
  const std::string page = renderStudentPage(perfectScorecard(), {.sources = {{"A.java", source}}});
  EXPECT_THAT(page, HasSubstr("Not shown: 2 more lines."));
  EXPECT_THAT(page, Not(HasSubstr(std::string(2'001, 'x'))));
}

TEST(StudentPage, PraisesNobodyWhomAPersonMarkedDown) {
  const Scorecard card = perfectScorecard();
  EXPECT_THAT(renderStudentPage(card, {}), testing::HasSubstr("Well done"));
  EXPECT_THAT(renderStudentPage(card, {.finalScore = 0}),
              testing::Not(testing::HasSubstr("Well done")));
}

}  // namespace
}  // namespace hangjury
