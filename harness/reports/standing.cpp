#include "harness/reports/standing.h"

#include <algorithm>

#include "harness/course/points.h"
#include "harness/scorecard/names.h"
#include "reference/support/strings.h"

namespace hangjury {

CheckList failuresThatAre(Novelty novelty, const Scorecard& card) {
  CheckList failures;
  for (const ScoredCheck& check : card.checks) {
    if (check.novelty == novelty && check.maxScore > 0) failures.push_back(&check);
  }
  return failures;
}

bool failsOnlyAsKnown(const Scorecard& card) {
  return failuresThatAre(Novelty::New, card).empty() &&
         !failuresThatAre(Novelty::Known, card).empty();
}

CheckList listedChecks(const Scorecard& card) {
  CheckList listed;
  for (const ScoredCheck& check : card.checks) {
    const bool silent = isMereAdvice(check) && check.status != Status::Fail;
    if (check.status != Status::Skipped && !silent) listed.push_back(&check);
  }
  return listed;
}

std::string pointsOf(const CheckList& checks) {
  double score = 0;
  double maxScore = 0;
  for (const ScoredCheck* check : checks) {
    score += check->score;
    maxScore += check->maxScore;
  }
  return pointsText(score) + "/" + pointsText(maxScore);
}

std::string standingOf(const CheckList& checks) {
  const bool excused = std::ranges::all_of(checks, &ScoredCheck::excused);
  std::string points = pointsOf(checks) + (excused ? ", excused" : "");
  const std::optional<Novelty> novelty = checks.front()->novelty;
  if (!novelty) return points;
  const bool anyIsNew = std::ranges::count(checks, Novelty::New, &ScoredCheck::novelty) > 0;
  return points + ", " + spelling(anyIsNew ? Novelty::New : *novelty);
}

std::string excusedAmong(const CheckList& checks) {
  const auto count = std::ranges::count_if(checks, &ScoredCheck::excused);
  return count == 0 ? "" : ", " + std::to_string(count) + " excused";
}

std::string idsOf(const CheckList& checks, size_t most) {
  constexpr size_t kTranscriptsByName = 2;
  const size_t transcripts = std::ranges::count(checks, "transcript", &ScoredCheck::group);
  const bool countTranscripts = transcripts > kTranscriptsByName;
  std::vector<std::string> ids;
  for (const ScoredCheck* check : checks) {
    if (!countTranscripts || check->group != "transcript") ids.push_back(check->id);
  }
  if (ids.size() > most + 1) {
    ids.resize(most);
    return join(ids, ", ") + " and " + std::to_string(checks.size() - most) + " more";
  }
  if (!countTranscripts) return join(ids, ", ");
  return join(ids, ", ") + (ids.empty() ? "" : " and ") + counted(transcripts, "transcript");
}

}  // namespace hangjury
