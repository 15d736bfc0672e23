#include "harness/scorecard/pass_policy.h"

#include <algorithm>

#include "harness/scorecard/student_view.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool fallsShort(Status status) { return status == Status::Fail || status == Status::Blocked; }

/// The status of a check in the baseline, which is `Skipped` if the baseline never ran it.
Status statusIn(const Scorecard& baseline, const std::string& id, Grading now) {
  const auto check = std::ranges::find(baseline.checks, id, &ScoredCheck::id);
  if (check == baseline.checks.end()) return Status::Skipped;
  // Work that was not graded has all its checks blocked, though none was tried.
  const bool stillNotBuilt = baseline.status == Grading::NotBuilt && now == Grading::NotBuilt;
  const bool wasTried =
      check->status != Status::Blocked || baseline.status == Grading::Graded || stillNotBuilt;
  return wasTried ? check->status : Status::Skipped;
}

bool scoresEnough(const Scorecard& card, std::optional<double> minScorePercent) {
  if (card.status != Grading::Graded) return false;
  constexpr double kRoundingError = 1e-6;
  if (minScorePercent && card.maxScore > 0 &&
      card.score * 100 / card.maxScore + kRoundingError >= *minScorePercent) {
    return true;
  }
  return std::ranges::all_of(card.checks, [](const ScoredCheck& check) {
    return check.maxScore == 0 || check.status == Status::Pass;
  });
}

Ruling rulingAgainst(const Scorecard& baseline, const Scorecard& card) {
  std::vector<std::string> broken;
  std::vector<std::string> untried;
  std::vector<std::string> fixed;
  for (const ScoredCheck& check : withNovelty(card, baseline).checks) {
    if (check.maxScore == 0) continue;
    if (check.novelty == Novelty::Fixed) fixed.push_back(check.id);
    if (check.novelty != Novelty::New) continue;
    const bool passedBefore = statusIn(baseline, check.id, card.status) == Status::Pass;
    (passedBefore ? broken : untried).push_back(check.id);
  }
  const bool gotAsFar = card.status == Grading::Graded || card.status == baseline.status;
  Ruling ruling{.passes = gotAsFar && broken.empty() && untried.empty()};
  if (ruling.passes) ruling.remarks.emplace_back("nothing that passed in the baseline fails now");
  const auto remark = [&](const std::string& opening, const std::vector<std::string>& ids) {
    if (!ids.empty()) ruling.remarks.push_back(opening + join(ids, ", "));
  };
  remark("passed in the baseline, but not now: ", broken);
  remark("failing, and never run in the baseline: ", untried);
  remark("fixed, so refresh the baseline with --format json -o FILE: ", fixed);
  return ruling;
}

}  // namespace

Ruling rulingOn(const Scorecard& whole, const PassPolicy& policy) {
  const Scorecard card = withoutHiddenChecks(whole);
  if (!card.mends.empty()) {
    if (!policy.baseline && !policy.minScorePercent) return {};
    return {false, {"no score passes until you have corrected the slips yourself"}};
  }
  if (!policy.baseline) return {scoresEnough(card, policy.minScorePercent)};
  Ruling ruling = rulingAgainst(*policy.baseline, card);
  if (policy.minScorePercent && !scoresEnough(card, policy.minScorePercent)) ruling.passes = false;
  return ruling;
}

Scorecard withNovelty(Scorecard card, const Scorecard& baseline) {
  if (card.status == Grading::GraderError) return card;
  for (ScoredCheck& check : card.checks) {
    const bool wasKnown = fallsShort(statusIn(baseline, check.id, card.status));
    if (fallsShort(check.status)) check.novelty = wasKnown ? Novelty::Known : Novelty::New;
    if (check.status == Status::Pass && wasKnown) check.novelty = Novelty::Fixed;
  }
  return card;
}

}  // namespace hangjury
