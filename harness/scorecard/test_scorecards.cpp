#include "harness/scorecard/test_scorecards.h"

#include <algorithm>

#include "harness/course/rubric_file.h"
#include "harness/scorecard/scoring.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {

Catalog sampleCatalog(const std::string& assignment) {
  Catalog catalog;
  const auto add = [&](const std::string& group, std::string_view ids) {
    for (const std::string& id : splitWords(ids)) {
      catalog.checks.push_back({id, group, "The rule of " + id + "."});
    }
  };
  add("build", "compiles interface");
  if (assignment == "classic") {
    add("behavior",
        "classic-rounds classic-random-word classic-mask classic-reveal classic-ignore-case "
        "classic-invalid-guess classic-repeated-guess classic-miss-list classic-miss-phrase "
        "classic-win classic-loss classic-colors classic-wording classic-missing-dictionary "
        "runs-cleanly");
    return catalog;
  }
  add("behavior",
      "constructor-rejects constructor-accepts initial-state pattern-format pattern-letters "
      "pattern-empty pattern-stored sets-stored largest-family tie-break guesses-left "
      "record-count guesses-recorded sorted-sets record-state record-repeat exception-order "
      "rejected-call-harmless call-order games-independent dictionary-untouched "
      "large-dictionary runs-cleanly prints-nothing game-finishes game-fair game-evil");
  add("style",
      "style-tree-collections style-generics style-no-char-array style-no-regex "
      "style-exception-else style-method-length style-private style-features");
  add("advice", "advice-map-lookup advice-types");
  add("reflection", "reflection");
  return catalog;
}

Rubric sampleRubric(const std::string& nameOrPath, const std::string& assignment) {
  return loadRubric(nameOrPath, assignment,
                    [&](const Rubric&) { return sampleCatalog(assignment); });
}

Rubric rubricFrom(const std::string& toml, const std::string& assignment) {
  const TemporaryFolder folder;
  writeFile(folder.path() / "course.toml", toml);
  return sampleRubric(folder.path() / "course.toml", assignment);
}

Scorecard perfectScorecard(const std::string& assignment) {
  Scorecard card{.assignment = assignment,
                 .seed = 143,
                 .games = 4362,
                 .submissionId = "sample",
                 .language = "java",
                 .files = {"HangmanManager.java"}};
  const Rubric rubric = rubricFrom("scoring = 1", assignment);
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
  applyRubric(card, rubricFrom(""));
  return card;
}

ScoredCheck& checkIn(Scorecard& card, const std::string& id) {
  return card.checks.at(std::ranges::find(card.checks, id, &ScoredCheck::id) - card.checks.begin());
}

}  // namespace hangjury
