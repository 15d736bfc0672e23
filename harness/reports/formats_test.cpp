#include "harness/reports/formats.h"

#include <gmock/gmock.h>

#include "harness/scorecard/pass_policy.h"
#include "harness/scorecard/scoring.h"
#include "harness/scorecard/test_schemas.h"
#include "harness/scorecard/test_scorecards.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using testing::HasSubstr;
using testing::Not;

Scorecard scorecardSaying(const std::string& text) {
  Scorecard card = tieBreakScorecard();
  card.submissionId = text;
  card.files = card.notes = card.run.warnings = {text};
  ScoredCheck& check = checkIn(card, "tie-break");
  check.title = check.message = check.hint = check.detail = check.diagnosis = text;
  check.locations = {{text, 1, text, text}};
  check.counterexample->snippet = check.counterexample->actual = text;
  check.counterexample->families = {{text, {text}, 1}};
  checkIn(card, "transcript/handout").id = text;
  return card;
}

TEST(Formats, AMisspeltNameGetsTheNearest) {
  EXPECT_THAT([] { render("junti", {}, {}); },
              testing::ThrowsMessage<InputError>(HasSubstr("did you mean `junit`?")));
}

TEST(Formats, AllHonourVisibility) {
  for (const std::string level : {"all", "hint", "verdict"}) {
    Scorecard card = tieBreakScorecard();
    applyRubric(card, steadyRubric("visibility.default = '" + level + "'"));
    for (const std::string& format : formatNames()) {
      const std::string report = render(format, card, {});
      const auto shows = [&](const char* text) { return report.find(text) != report.npos; };
      SCOPED_TRACE(format + " at " + level);
      EXPECT_EQ(shows("812 ties"), level == "all");
      EXPECT_EQ(shows("m.words()"), level == "all");
      EXPECT_EQ(shows("compare sizes"), level != "verdict");
    }
  }
}

TEST(Formats, NoneLetsForeignTextCommandARunnerOrATerminal) {
  const Scorecard card = scorecardSaying(
      "::warning::a\n  ::warning::b\r::warning::c\n\u00a0:::warning::d x ##[error] \x1b[2J\xff");
  for (const std::string& format : formatNames()) {
    const std::string report = render(format, card, {});
    SCOPED_TRACE(format);
    EXPECT_TRUE(isValidUtf8(report));
    EXPECT_THAT(report, Not(HasSubstr("##[")));
    EXPECT_EQ(report.find_first_of("\x1b\r"), report.npos);
    for (const std::string& line : splitLines(replaceAll(report, "\u00a0", " "))) {
      const bool ours = format == "github" && !line.starts_with("::warning::");
      EXPECT_EQ(trimmed(line).starts_with("::"), ours) << line;
    }
  }
}

TEST(Formats, LeaveQualifiedNamesAlone) {
  EXPECT_THAT(render("text", scorecardSaying("std::set<char>::iterator"), {}),
              HasSubstr("std::set<char>::iterator"));
}

TEST(Formats, AllSayThatAGraderErrorIsNoGrade) {
  const Scorecard card{.status = Grading::GraderError, .message = "The disk is full."};
  for (const std::string& format : formatNames()) {
    const std::string report = render(format, card, {});
    EXPECT_THAT(report, HasSubstr(format == "json" ? "grader-error" : "GRADER ERROR")) << format;
    EXPECT_THAT(report, Not(HasSubstr("0/0"))) << format;
  }
  EXPECT_THAT(render("text", card, {}), HasSubstr("disk"));
  EXPECT_EQ(jsonAt(render("prairielearn", card, {}), "/gradable"), "false");
  EXPECT_EQ(jsonAt(render("gradescope", card, {}), "/tests/0/status"), "\"failed\"");
  EXPECT_THAT(render("autolab", card, {}), Not(HasSubstr("scores")));
  EXPECT_THAT(render("autolab", card, {}), HasSubstr("That 0 is not your grade."));
  EXPECT_THAT(render("junit", card, {}), HasSubstr("<error type=\"grader-error\""));
}

TEST(Formats, ThoseThatAStudentIsServedSayNothingOfTheHost) {
  Scorecard graded = perfectScorecard();
  graded.run.warnings = {"The JDK at /srv/staff is not used."};
  const Scorecard failed{.status = Grading::GraderError, .message = "/srv/staff is full."};
  for (const Scorecard& card : {graded, failed}) {
    for (const char* format : {"html", "gradescope", "prairielearn", "autolab"}) {
      EXPECT_THAT(render(format, card, {}), Not(HasSubstr("staff is"))) << format;
    }
    EXPECT_THAT(render("json", card, {}), HasSubstr("/srv/staff"));
  }
}

TEST(Formats, AllSayThatAScoreWithoutHiddenChecksIsNotFinal) {
  Scorecard card = perfectScorecard();
  checkIn(card, "tie-break").visibility = Visibility::Hidden;
  for (const std::string& format : formatNames()) {
    const std::string report = render(format, card, {});
    EXPECT_THAT(report, HasSubstr("Some checks are hidden. So this score is not final.")) << format;
    EXPECT_THAT(report, Not(HasSubstr("Well done"))) << format;
  }
  EXPECT_THAT(render("text", card, {.rows = 8}), testing::EndsWith(" (not final)\n"));
  const std::string page = render("html", card, {});
  EXPECT_LT(page.find("not final"), page.find("</header>"));
}

TEST(Formats, AllGiveTheReasonsForAReferral) {
  Scorecard card = tieBreakScorecard();
  card.referrals = {{true, "Unclear\x1b."}, {false, "Sluggish."}};
  for (const std::string& format : formatNames()) {
    EXPECT_THAT(render(format, card, {}),
                testing::AllOf(HasSubstr("Unclear"), HasSubstr("Sluggish"), Not(HasSubstr("\x1b"))))
        << format;
  }
  const std::string gradescope = render("gradescope", card, {});
  EXPECT_THAT(jsonAt(gradescope, "/output"), testing::StartsWith("\"Held for a person"));
  EXPECT_EQ(std::stod(jsonAt(gradescope, "/score")), card.score);
  EXPECT_EQ(jsonAt(render("prairielearn", card, {}), "/gradable"), "true");
}

TEST(Baseline, AKnownFailureIsNoErrorInAnyFormat) {
  const Scorecard card = withNovelty(tieBreakScorecard(), tieBreakScorecard());
  for (const std::string& format : formatNames()) {
    EXPECT_THAT(render(format, card, {}),
                testing::ContainsRegex(
                    R"(%2C known|, known|Known failures: tie-break|"baseline": "known")"))
        << format;
  }
  EXPECT_THAT(render("github", card, {}), Not(HasSubstr("::error")));
  EXPECT_THAT(render("junit", card, {}), Not(HasSubstr("<failure")));
  const std::string sarif = render("sarif", card, {});
  EXPECT_EQ(jsonAt(sarif, "/runs/0/results/0/baselineState"), "\"unchanged\"");
  EXPECT_EQ(jsonAt(sarif, "/runs/0/results/0/level"), "\"warning\"");
}

TEST(Baseline, ANewFailureIsAnErrorEvenIfAKnownOneExplainsIt) {
  Scorecard baseline = tieBreakScorecard();
  checkIn(baseline, "transcript/handout").status = Status::Pass;
  const Scorecard card = withNovelty(tieBreakScorecard(), baseline);
  EXPECT_THAT(splitLines(render("github", card, {})),
              testing::Contains(testing::ContainsRegex("^::error.*transcript/handout .*new")));
  EXPECT_THAT(render("junit", card, {}), HasSubstr("failures=\"1\""));
  EXPECT_THAT(render("text", card, {}), HasSubstr("since the baseline: transcript/handout."));
}

TEST(Baseline, AFixedFailureIsNamedInEveryFormat) {
  const Scorecard card = withNovelty(perfectScorecard(), tieBreakScorecard());
  for (const std::string& format : formatNames()) {
    EXPECT_THAT(render(format, card, {}),
                testing::ContainsRegex(R"(Fixed since the baseline: tie-break|: "fixed")"))
        << format;
  }
}

TEST(Baseline, WorkThatStillDoesNotBuildIsNoError) {
  Scorecard card = perfectScorecard();
  card.status = Grading::NotBuilt;
  checkIn(card, "compiles").status = Status::Fail;
  EXPECT_THAT(render("github", withNovelty(card, card), {}), Not(HasSubstr("::error")));
  EXPECT_THAT(render("junit", withNovelty(card, card), {}), Not(HasSubstr("<failure")));
  EXPECT_THAT(render("github", withNovelty(card, perfectScorecard()), {}),
              HasSubstr("::error title=Not graded"));
}

TEST(Sarif, GivesALocationWhenNoFileWasGraded) {
  Scorecard card = tieBreakScorecard();
  card.files.clear();
  EXPECT_EQ(jsonAt(render("sarif", card, {.submissionPath = "my work.zip"}),
                   "/runs/0/results/0/locations/0/physicalLocation/artifactLocation/uri"),
            "\"my%20work.zip\"");
}

TEST(Formats, StayUnderTheirPlatformsLimits) {
  Scorecard card = perfectScorecard();
  for (ScoredCheck& check : card.checks) {
    check.status = Status::Fail;
    check.message = std::string(20'000, '<');
    check.detail = std::string(20'000, '"');
  }
  EXPECT_LT(render("markdown", card, {}).size(), 1U << 20);
  EXPECT_LT(render("prairielearn", card, {}).size(), 1U << 20);
  const std::vector<std::string> commands = splitLines(render("github", card, {}));
  EXPECT_THAT(commands, testing::Contains(testing::StartsWith("::error")).Times(10));
  EXPECT_THAT(commands, testing::Each(testing::SizeIs(testing::Lt(4200U))));
}

TEST(Markdown, KeepsForeignTextAsText) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "tie-break").message = "<b>[x](y) `List<T>` *a*\n# b\n1. c\n` <i>";
  checkIn(card, "tie-break").detail = "````\n<b>";
  const std::string markdown = render("markdown", card, {});
  EXPECT_THAT(markdown, HasSubstr("&lt;b\\>\\[x\\](y) `List<T>` \\*a\\*\n\n\\# b\n\n1\\. c\n\n"
                                  "\\` &lt;i\\>"));
  EXPECT_THAT(markdown, HasSubstr("`````text\n````\n<b>\n`````\n"));
  EXPECT_THAT(markdown, HasSubstr("| behavior | 22 of 23 | 63/70 |"));
}

TEST(Github, AnnotatesTheStudentsLineOrElseTheMainFile) {
  Scorecard card = tieBreakScorecard();
  checkIn(card, "style-private").status = Status::Fail;
  checkIn(card, "style-private").locations = {{"a,b.java", 9, "", "100% public"}};
  applyRubric(card, steadyRubric(""));
  EXPECT_THAT(splitLines(render("github", card, {.sourcePrefix = "./src/"})),
              testing::ElementsAre(
                  testing::StartsWith(
                      "::error file=src/HangmanManager.java,line=1,title=tie-break (0/7%2C costs"),
                  "::error file=src/a%2Cb.java,line=9,title=style-private (0/2)::The rule of "
                  "style-private.%0A%0Aa,b.java:9: 100%25 public",
                  "::notice title=hangjury::Score: 87.66/100"));
}

TEST(Platforms, CarryThePointsAndFeedbackOfEachCheck) {
  const std::string gradescope = render("gradescope", tieBreakScorecard(), {});
  EXPECT_EQ(jsonAt(gradescope, "/score"), "89.66");
  EXPECT_EQ(jsonAt(gradescope, "/output_format"), "\"text\"");
  EXPECT_EQ(jsonAt(gradescope, "/tests/11/max_score"), "7");
  EXPECT_EQ(jsonAt(gradescope, "/tests/11/status"), "\"failed\"");
  EXPECT_THAT(gradescope, HasSubstr("Fix this first: tie-break"));

  const std::string prairieLearn = render("prairielearn", tieBreakScorecard(), {});
  EXPECT_NEAR(std::stod(jsonAt(prairieLearn, "/score")), 0.8966, 1e-9);
  EXPECT_EQ(jsonAt(prairieLearn, "/tests/11/points"), "0");
  EXPECT_EQ(jsonAt(prairieLearn, "/tests/11/max_points"), "7");

  EXPECT_EQ(splitLines(render("autolab", tieBreakScorecard(), {})).back(),
            R"({"scores":{"build":5,"behavior":63,"transcript":1.66,"style":15,"reflection":5}})");
}

}  // namespace
}  // namespace hangjury
