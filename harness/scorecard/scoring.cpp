#include "harness/scorecard/scoring.h"

#include <algorithm>

#include "harness/course/points.h"

namespace hangjury {
namespace {

Hundredths listedPoints(const Rubric& rubric, const ScoredCheck& check) {
  const auto listed = rubric.checkPoints.find(check.id);
  if (isTurnedOff(rubric, check.id, check.group)) return 0;
  if (listed == rubric.checkPoints.end()) return check.group == kTestGroup ? toHundredths(1) : 0;
  return toHundredths(listed->second);
}

/// What each check is worth if it applies.
std::vector<Hundredths> worthOfEach(const std::vector<ScoredCheck>& checks, const Rubric& rubric) {
  std::vector<Hundredths> worth;
  worth.reserve(checks.size());
  for (const ScoredCheck& check : checks) worth.push_back(listedPoints(rubric, check));

  for (const auto& [group, total] : rubric.groupPoints) {
    Hundredths left = toHundredths(total);
    std::vector<size_t> sharers;
    std::vector<Hundredths> weights;
    for (size_t i = 0; i < checks.size(); ++i) {
      if (checks[i].group != group || isTurnedOff(rubric, checks[i].id, group)) continue;
      if (rubric.fixedPoints.contains(checks[i].id)) {
        left -= worth[i];
      } else {
        sharers.push_back(i);
        weights.push_back(worth[i]);
      }
    }
    const std::vector<Hundredths> shares = shareOut(std::max<Hundredths>(left, 0), weights);
    for (size_t i = 0; i < sharers.size(); ++i) worth[sharers[i]] = shares[i];
  }
  return worth;
}

void switchOnOrOff(ScoredCheck& check, const Rubric& rubric) {
  check.status = check.statusWhenOn.value_or(check.status);
  check.statusWhenOn.reset();
  if (check.status != Status::Skipped && isTurnedOff(rubric, check.id, check.group)) {
    check.statusWhenOn = check.status;
    check.status = Status::Skipped;
  }
}

/// The failed behavior check with this id that costs points, or null.
const ScoredCheck* paidFor(const std::vector<ScoredCheck>& checks, const std::string& id) {
  const auto cause = std::ranges::find(checks, id, &ScoredCheck::id);
  const bool costs =
      cause != checks.end() && cause->group == "behavior" && cause->status == Status::Fail;
  return costs ? &*cause : nullptr;
}

/// A bug is paid for once. The checks that one cause blocks or trips are excused up to what it
/// costs, so that mending it can never lower the score.
void excuseConsequences(std::vector<ScoredCheck>& checks, const Leniency& leniency) {
  const auto isSevere = [&](const ScoredCheck& check) {
    return (check.status == Status::Fail || check.status == Status::Blocked) &&
           std::ranges::count(leniency.transcriptsCountAfter, check.id) > 0;
  };
  const bool transcriptsCount = std::ranges::any_of(checks, isSevere);
  std::map<std::string, Hundredths> excusedBy;
  for (ScoredCheck& check : checks) {
    const bool isTranscript = check.group == "transcript";
    const bool follows =
        check.status == Status::Blocked || (check.status == Status::Fail && check.sideEffect);
    if (!follows || check.maxScore == 0 || isSevere(check) || (isTranscript && transcriptsCount))
      continue;
    const auto isPaidFor = [&](const std::string& id) { return paidFor(checks, id) != nullptr; };
    if (isTranscript && check.status == Status::Fail) {
      check.excused = std::ranges::any_of(check.causedBy, isPaidFor);
    } else if (check.causedBy.size() == 1 && isPaidFor(check.causedBy[0])) {
      const ScoredCheck& cause = *paidFor(checks, check.causedBy[0]);
      const Hundredths withIt = excusedBy[cause.id] + toHundredths(check.maxScore);
      check.excused = withIt <= toHundredths(cause.maxScore);
      if (check.excused) excusedBy[cause.id] = withIt;
    }
  }
}

}  // namespace

Visibility visibilityOf(const Rubric& rubric, const CheckInfo& check) {
  for (const std::string& key : {check.id, check.group, std::string("default")}) {
    if (const auto set = rubric.visibility.find(key); set != rubric.visibility.end()) {
      // Whether the work was built shows in any case.
      if (set->second != Visibility::Hidden || check.group != "build") return set->second;
    }
  }
  return Visibility::All;
}

void applyRubric(Scorecard& card, const Rubric& rubric) {
  const std::vector<Hundredths> worth = worthOfEach(card.checks, rubric);
  Hundredths earned = 0;
  Hundredths possible = 0;
  for (size_t i = 0; i < card.checks.size(); ++i) {
    ScoredCheck& check = card.checks[i];
    switchOnOrOff(check, rubric);
    check.visibility = visibilityOf(rubric, {check.id, check.group});
    check.maxScore = check.status == Status::Skipped ? 0 : toPoints(worth[i]);
    check.excused = false;
  }
  if (rubric.leniency.excuses && card.notBegun.empty())
    excuseConsequences(card.checks, rubric.leniency);
  for (ScoredCheck& check : card.checks) {
    check.score = check.status == Status::Pass || check.excused ? check.maxScore : 0;
    earned += toHundredths(check.score);
    possible += toHundredths(check.maxScore);
  }
  card.score = toPoints(earned);
  card.maxScore = toPoints(possible);
  card.manual = rubric.term.manual;
  card.hiddenUntil = rubric.term.hiddenUntil ? isoText(*rubric.term.hiddenUntil) : "";
  card.rubricName = rubric.name;
  card.rubricSha256 = rubric.sha256;
}

}  // namespace hangjury
