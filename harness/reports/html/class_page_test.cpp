#include "harness/reports/html/class_page.h"

#include <gmock/gmock.h>

#include "harness/scorecard/test_scorecards.h"

namespace hangjury {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ClassPage, WordsAMistakeForOneStudentAndForMany) {
  ClassPage page;
  page.add({"ann"}, tieBreakScorecard());
  EXPECT_THAT(page.render({}), HasSubstr("<b>1 student</b> keeps the last of the tied families"));
  page.add({"bob"}, tieBreakScorecard());
  EXPECT_THAT(page.render({}), HasSubstr("<b>2 students</b> keep the last of the tied families"));
}

TEST(ClassPage, DrawsItsFiguresFromFinalScoresAndLeavesOutTheUngraded) {
  ClassPage page;
  page.add({"ann"}, perfectScorecard());
  page.add({.id = "bob", .finalScore = 99.99}, tieBreakScorecard());
  page.add({.id = "cy", .finalScore = 50}, tieBreakScorecard());
  page.add({.id = "di", .finalScore = 60}, tieBreakScorecard());
  page.add({"ed"}, {.status = Grading::NotFound, .maxScore = 100});
  const std::string html = page.render({});
  for (const char* shown :
       {"80%<small>mean 77.5%", "1<small>of 4 scored", "Score 100%: 1", "Score 90\u201399%: 1",
        "Score 0\u20139%: 0", "1 pass, 3 fail, 0 blocked", "advice-types"}) {
    EXPECT_THAT(html, HasSubstr(shown));
  }
}

TEST(ClassPage, IsWholeWithoutStudentsAndLeavesOutEmptyLists) {
  const std::string html = ClassPage().render({.lists = {{"Set aside"}, {"Absent", {"Kim"}}}});
  EXPECT_THAT(html, HasSubstr(">Kim<"));
  EXPECT_THAT(html, Not(HasSubstr("Set aside")));
  EXPECT_THAT(html, Not(HasSubstr("Median")));
}

TEST(ClassPage, KeepsForeignTextAsTextAndLinksRelative) {
  const std::string text = "</script><xmp x=\"";
  Scorecard card = tieBreakScorecard();
  card.submissionSha256 = card.message = text;
  card.status = Grading::NotBuilt;
  ScoredCheck& check = checkIn(card, "tie-break");
  check.mistake = check.diagnosis = check.title = check.counterexample->snippet = text;
  ClassPage page;
  page.add({.id = text, .name = text, .link = "javascript:a/b #1.html", .reasons = {text}}, card);
  page.add({.id = text, .link = "//host/a"}, card);
  const std::string html = page.render({text, text, text, {{text, {text}}}});
  EXPECT_THAT(html, Not(HasSubstr("<xmp")));
  EXPECT_THAT(html, HasSubstr("href=\"javascript%3Aa/b%20%231.html\""));
  EXPECT_THAT(html, HasSubstr("href=\"%2F/host/a\""));
}

}  // namespace
}  // namespace hangjury
