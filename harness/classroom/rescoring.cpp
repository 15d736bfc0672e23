#include "harness/classroom/rescoring.h"

#include <algorithm>

#include "harness/grading/grading_setup.h"
#include "harness/scorecard/scoring.h"
#include "reference/support/disk.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {

Rubric restoreRubric(const Settings& settings, const std::string& assignment) {
  const RubricRecord& record = settings.rubrics.at(assignment);
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "kept-rubric.toml";
  writeFile(file, record.toml);
  Rubric rubric =
      rubricFor({.rubric = file, .rubricDefaults = settings.grading.rubricDefaults}, assignment);
  rubric.name = record.name;
  rubric.sha256 = record.sha256;
  return rubric;
}

Stamp stampFor(const Attempt& attempt, const Scorecard& card, const RubricRecord& record,
               const Rubric& rubric) {
  Stamp stamp{attempt.gradedWork(), record.judging, record.settings};
  for (const ScoredCheck& check : card.checks) {
    // A check that is skipped for another reason says why, and would be skipped in any case.
    if (isTurnedOff(rubric, check.id, check.group) && check.message.empty()) {
      stamp.off.push_back(check.id);
    }
  }
  return stamp;
}

std::vector<std::string> newlyTurnedOn(const StoredVerdict& verdict, const Rubric& rubric) {
  std::vector<std::string> ids;
  for (const ScoredCheck& check : verdict.card.checks) {
    if (std::ranges::count(verdict.stamp.off, check.id) > 0 &&
        !isTurnedOff(rubric, check.id, check.group)) {
      ids.push_back(check.id);
    }
  }
  return ids;
}

Scorecard rescored(Scorecard card, const Rubric& rubric) {
  card.rubricName = rubric.name;
  if (card.rubricSha256 == rubric.sha256) return card;
  std::set<std::string> off;
  for (ScoredCheck& check : card.checks) {
    if (check.status == Status::Skipped || !isTurnedOff(rubric, check.id, check.group)) continue;
    off.insert(check.id);
    check = {findingFor({check.id, check.group, check.title}, Status::Skipped)};
  }
  for (ScoredCheck& check : card.checks) {
    std::erase_if(check.causedBy, [&](const std::string& id) { return off.contains(id); });
  }
  applyRubric(card, rubric);
  return card;
}

double rubricTotal(Scorecard card, const Rubric& rubric) {
  for (ScoredCheck& check : card.checks) check.status = Status::Pass;
  applyRubric(card, rubric);
  return card.maxScore;
}

}  // namespace hangjury
