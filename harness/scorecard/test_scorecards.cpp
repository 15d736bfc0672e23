#include "harness/scorecard/test_scorecards.h"

#include <algorithm>

#include "harness/scorecard/earlier_scorecards.h"
#include "harness/scorecard/scoring.h"
#include "reference/support/strings.h"

namespace hangjury {

Scorecard perfectScorecard(const std::string& assignment) {
  Scorecard card{.assignment = assignment,
                 .seed = 143,
                 .games = 4362,
                 .submissionId = "sample",
                 .language = "java",
                 .files = {"HangmanManager.java"}};
  const Rubric rubric = steadyRubric("", assignment);
  Catalog catalog = sampleCatalog(assignment);
  std::erase_if(catalog.checks, [&](const CheckInfo& check) {
    return check.group == "behavior" && !rubric.checkPoints.contains(check.id);
  });
  for (const std::string name : {"handout", "long-game", "win"}) {
    catalog.checks.push_back({"transcript/" + name, "transcript", "The game prints " + name + "."});
  }
  for (const CheckInfo& check : catalog.checks) {
    const bool judged = check.id != "style-features";  // By default nothing is forbidden.
    card.checks.push_back({findingFor(check, judged ? Status::Pass : Status::Skipped)});
  }
  recoverFacts(card);  // The sample catalog has no stages.
  applyRubric(card, rubric);
  return card;
}

Scorecard tieBreakScorecard() {
  Scorecard card = perfectScorecard();
  ScoredCheck& check = checkIn(card, "tie-break");
  check.title = "When families tie, keep the one whose pattern sorts first.";
  check.status = Status::Fail;
  check.cases = 812;
  check.message = "In all 812 ties you kept the last pattern.";
  check.diagnosis = "ties-go-last";
  check.mistake = "keep the last of the tied families";
  check.hint = "Look at how you compare sizes.";
  check.counterexample = {.dictionary = {"a", "b"},
                          .dictionarySize = 2,
                          .length = 1,
                          .max = 1,
                          .guesses = "a",
                          .call = "words()",
                          .expected = "[b]",
                          .actual = "[a]",
                          .snippet = "m.record('a');\nm.words();   // expected [b], got [a]",
                          .families = {{"-", {"b"}, 1, true, false}, {"a", {"a"}, 1, false, true}}};
  for (const char* id : {"transcript/handout", "transcript/long-game"}) {
    checkIn(card, id).status = Status::Fail;
    checkIn(card, id).message = "Line 7 differs.";
    checkIn(card, id).causedBy = {"tie-break"};
  }
  applyRubric(card, steadyRubric(""));
  return card;
}

ScoredCheck& checkIn(Scorecard& card, const std::string& id) {
  return card.checks.at(std::ranges::find(card.checks, id, &ScoredCheck::id) - card.checks.begin());
}

}  // namespace hangjury
