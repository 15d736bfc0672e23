#include "harness/scorecard/marks.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "harness/course/points.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// A check that ends with full marks passes, and so does what followed from it alone at no cost.
/// Dismissing also clears the failures that did cost. What was never tested still earns nothing.
void setScore(Scorecard& card, ScoredCheck& check, double score, bool dismissed) {
  // A reflection that could not be read was handed in all the same.
  if (dismissed && check.status == Status::Blocked && check.group != "reflection") return;
  check.score = score;
  if (!dismissed && (check.maxScore <= 0 || score < check.maxScore)) return;
  if (check.status != Status::Skipped) check.status = Status::Pass;
  for (ScoredCheck& other : card.checks) {
    if (std::erase(other.causedBy, check.id) == 0 || !other.causedBy.empty()) continue;
    const bool isCleared = dismissed && other.status == Status::Fail;
    if (isCleared || other.excused) setScore(card, other, other.maxScore, isCleared);
  }
}

void markCheck(Scorecard& card, ScoredCheck& check, const Mark& mark) {
  if (mark.points) return setScore(card, check, *mark.points, mark.dismisses);
  const auto isMeant = [&](const Location& place) { return pointsAt(mark, place); };
  if (!mark.dismisses || std::erase_if(check.locations, isMeant) == 0) return;
  // A finding with very many places lists only the first, and those left out still stand.
  if (check.facts.placesLeftOut > 0) return;
  if (check.locations.empty()) setScore(card, check, check.maxScore, /*dismissed=*/true);
  if (check.stage == Stage::Style) check.message = sentenceOnPlaces(check);
}

/// Points that are added go to the checks that lost some, and others come off those that earned.
void markGroup(Scorecard& card, const Mark& mark, double points) {
  std::vector<ScoredCheck*> members;
  Hundredths change = toHundredths(points);
  for (ScoredCheck& check : card.checks) {
    if (check.group != mark.check) continue;
    members.push_back(&check);
    change -= toHundredths(check.score);
  }
  std::vector<Hundredths> room;
  room.reserve(members.size());
  for (const ScoredCheck* check : members) {
    room.push_back(
        toHundredths(change < 0 ? check->score : std::max(0.0, check->maxScore - check->score)));
  }
  const std::vector<Hundredths> shares = shareOut(std::abs(change), room);
  for (size_t i = 0; i < members.size(); ++i) {
    const Hundredths score =
        toHundredths(members[i]->score) + (change < 0 ? -shares[i] : shares[i]);
    setScore(card, *members[i], toPoints(score), mark.dismisses);
  }
}

}  // namespace

std::string sentenceOnPlaces(const Finding& finding) {
  const size_t leftOut = finding.facts.placesLeftOut;
  return "Found in " + counted(finding.locations.size() + leftOut, "place") +
         (leftOut > 0 ? "; these are the first." : ".");
}

double classMaximum(const Scorecard& card) {
  Hundredths most = toHundredths(card.maxScore);
  for (const ManualItem& item : card.manual) most += toHundredths(item.points);
  return toPoints(most);
}

std::optional<double> maximumOf(const std::string& name, const Scorecard& card) {
  if (name == "total") return classMaximum(card);
  const auto item = std::ranges::find(card.manual, name, &ManualItem::id);
  if (item != card.manual.end()) return item->points;
  std::optional<Hundredths> most;
  for (const ScoredCheck& check : card.checks) {
    if (name.empty() || (check.id != name && check.group != name)) continue;
    most = most.value_or(0) + toHundredths(check.maxScore);
  }
  return most ? std::optional(toPoints(*most)) : std::nullopt;
}

bool pointsAt(const Mark& mark, const Location& place) {
  const std::string& file = mark.place.file;
  return mark.place.line == place.line && (file.empty() || file == place.file ||
                                           file == std::filesystem::path(place.file).filename());
}

Scorecard withMarks(Scorecard card, const std::vector<Mark>& marks) {
  // A check that has points of its own stands alone, so that no other mark changes them.
  for (ScoredCheck& check : card.checks) {
    const auto lowers = [&](const Mark& mark) {
      return mark.check == check.id && mark.points && *mark.points < check.maxScore;
    };
    if (std::ranges::any_of(marks, lowers)) check.causedBy.clear();
  }
  std::vector<const Mark*> onGroups;
  for (const Mark& mark : marks) {
    if (std::ranges::count(card.manual, mark.check, &ManualItem::id) > 0) continue;
    const auto check = std::ranges::find(card.checks, mark.check, &ScoredCheck::id);
    if (check != card.checks.end()) {
      markCheck(card, *check, mark);
    } else if (mark.points) {
      onGroups.push_back(&mark);
    }
  }
  for (const Mark* mark : onGroups) markGroup(card, *mark, mark->points.value_or(0));
  Hundredths sum = 0;
  for (const ScoredCheck& check : card.checks) sum += toHundredths(check.score);
  if (!marks.empty()) card.score = toPoints(sum);
  return card;
}

}  // namespace hangjury
