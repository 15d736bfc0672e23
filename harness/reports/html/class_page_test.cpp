#include "harness/reports/html/class_page.h"

#include <gmock/gmock.h>

#include "harness/scorecard/test_scorecards.h"

namespace hangjury {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(ClassPage, WordsAMistakeForOneStudentAndForMany) {
  ClassTally tally;
  tally.add({"ann"}, tieBreakScorecard());
  EXPECT_THAT(renderClassPage(tally, {}),
              HasSubstr("<b>1 student</b>: they keep the last of the tied families"));
  tally.add({"bob"}, tieBreakScorecard());
  EXPECT_THAT(renderClassPage(tally, {}),
              HasSubstr("<b>2 students</b>: they keep the last of the tied families"));
}

TEST(ClassPage, DrawsItsFiguresFromFinalScoresAndLeavesOutTheUngraded) {
  ClassTally tally;
  tally.add({.id = "ann", .grade = {100}}, perfectScorecard());
  tally.add({.id = "bob", .grade = {99.99}}, tieBreakScorecard());
  tally.add({.id = "cy", .grade = {50}}, tieBreakScorecard());
  tally.add({.id = "di", .grade = {60}}, tieBreakScorecard());
  tally.add({"ed"}, {.status = Grading::NotFound, .maxScore = 100});
  const std::string html = renderClassPage(tally, {});
  for (const char* shown :
       {"80%<small>mean 77.5%", "1<small>of 4 scored", "Score 100%: 1", "Score 90\u201399%: 1",
        "Score 0\u20139%: 0", "1 pass, 3 fail, 0 could not be tested", "advice-types"}) {
    EXPECT_THAT(html, HasSubstr(shown));
  }
}

TEST(ClassPage, ShowsTheGradersScoresUntilTheMarkingIsDone) {
  ClassTally tally;
  tally.add({.id = "ann", .grade = {.reviews = {{Concern::Unmarked, true}}}}, perfectScorecard());
  tally.add({.id = "bob", .grade = {5}}, perfectScorecard());
  const std::string html = renderClassPage(tally, {});
  for (const char* shown : {"Score 100%: 2", "not grades", "No grade yet: needs marking"})
    EXPECT_THAT(html, HasSubstr(shown));
}

TEST(ClassPage, NamesAMistakesFilterTheSameWhateverElseTheClassHas) {
  const auto lastFilterOf = [](const ClassTally& tally) {
    const std::string html = renderClassPage(tally, {});
    return html.substr(html.rfind("data-sets="), 28);
  };
  ClassTally alone;
  ClassTally later;
  later.add({"ann"}, {.notBegun = "Nothing works."});
  for (ClassTally* tally : {&alone, &later}) tally->add({"bob"}, tieBreakScorecard());
  EXPECT_THAT(lastFilterOf(alone), HasSubstr("mistake-"));
  EXPECT_EQ(lastFilterOf(alone), lastFilterOf(later));
}

TEST(ClassPage, MakesNoSlideOfAHiddenCheckAndSetsCodeAsCode) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "tie-break").visibility = Visibility::Hidden;
  checkIn(card, "tie-break").hint = "Try `>`.";
  ClassTally tally;
  tally.add({"ann"}, card);
  const std::string html = renderClassPage(tally, {});
  EXPECT_THAT(html, Not(HasSubstr("Show as a slide")));
  EXPECT_THAT(html, HasSubstr("Try <code>&gt;</code>."));
}

TEST(ClassPage, KeepsOtherPeoplesNamesOffASlide) {
  Scorecard card = tieBreakScorecard();
  card.language = "java";
  ScoredCheck& check = checkIn(card, "tie-break");
  const auto lessonOf = [&] {
    ClassTally tally;
    tally.add({"ann"}, card);
    tally.add({.name = "Will Okafor"}, perfectScorecard());
    const std::string html = renderClassPage(tally, {});
    const size_t start = html.find("class=\"lesson\"");
    return html.substr(start, html.find("class=\"actions\"", start) - start);
  };
  check.counterexample->actual = "[ask okafor]";
  check.counterexample->snippet =
      "m.words(); // got [ask okafor]\nm.record('a'); // threw IllegalStateException: ask Zoltan";
  EXPECT_THAT(lessonOf(), AllOf(HasSubstr("[ask NAME]"), HasSubstr("IllegalStateException"),
                                Not(HasSubstr("Zoltan"))));
  check.counterexample->snippet = R"(m.pattern(); // expected "Z o l t a n", got "Zoltan")";
  EXPECT_THAT(lessonOf(), AllOf(Not(HasSubstr("Zoltan")), Not(HasSubstr("Z o l"))));
  check.counterexample->dictionary = {"ally"};
  check.counterexample->snippet = R"(m.pattern(); // expected "- l l -", got "-ll-")";
  EXPECT_THAT(lessonOf(), HasSubstr("-ll-"));
  check.counterexample.reset();
  check.locations = {{"Game.java", 3, "log(\"Zoltan did it\", '-');", "\"Okafor\" will print."}};
  EXPECT_THAT(lessonOf(), AllOf(HasSubstr("log("), HasSubstr("will print"),
                                Not(HasSubstr("Zoltan")), Not(HasSubstr("Okafor"))));
}

TEST(ClassPage, AdvisesWithoutOptionsOrRowsOfFiles) {
  Grade grade;
  for (int concern = 0; concern <= static_cast<int>(Concern::Unmarked); ++concern)
    grade.reviews.push_back({static_cast<Concern>(concern), true, "Why.", "", "a.csv, line 2"});
  grade.reviews.push_back({Concern::NotFound, true, "Name it with --rubric."});
  ClassTally tally;
  tally.add({.id = "ann", .grade = grade}, perfectScorecard());
  const std::string html = renderClassPage(tally, {});
  EXPECT_THAT(html.substr(html.find("<main>"), html.find("</main>") - html.find("<main>")),
              AllOf(HasSubstr("Why."), Not(HasSubstr("--")), Not(HasSubstr(".csv"))));
}

TEST(ClassPage, CountsAndFindsSomeoneWhoHandedInNothingAsHavingNoGrade) {
  ClassTally tally;
  tally.add({.id = "ann", .grade = {.reviews = {{Concern::NotFound, true}}}, .absent = true},
            {.status = Grading::NotFound});
  const std::string html = renderClassPage(tally, {});
  for (const char* shown : {"1 with no grade yet", "held needs a person", "needs a total"})
    EXPECT_THAT(html, HasSubstr(shown));
}

TEST(ClassPage, IsWholeWithoutStudentsAndLeavesOutEmptyLists) {
  const std::string html = renderClassPage({}, {.lists = {{"Set aside"}, {"Absent", {"Kim"}}}});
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
  ClassTally tally;
  tally.add({.id = text,
             .name = text,
             .link = "javascript:a/b #1.html",
             .grade = {.reviews = {{.reason = text}}}},
            card);
  tally.add({.id = text, .link = "//host/a"}, card);
  const std::string html = renderClassPage(tally, {text, text, text, {{text, {text}}}});
  EXPECT_THAT(html, Not(HasSubstr("<xmp")));
  EXPECT_THAT(html, HasSubstr("href=\"javascript%3Aa/b%20%231.html\""));
  EXPECT_THAT(html, HasSubstr("href=\"%2F/host/a\""));
}

}  // namespace
}  // namespace hangjury
