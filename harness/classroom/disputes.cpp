#include "harness/classroom/disputes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/classroom/basis.h"
#include "harness/course/points.h"

namespace hangjury {
namespace {

/// Each deduction counts once, however often it is given. The last mark shows what is left.
void addUpDeductions(std::vector<Ruling>& rulings, const ManualItem& item) {
  std::vector<Ruling*> deducting;
  std::set<std::string> names;
  double left = item.points;
  for (Ruling& ruling : rulings) {
    if (ruling.mark.check != item.id || ruling.deductions.empty()) continue;
    for (Deduction& deduction : ruling.deductions) {
      if (!names.insert(deduction.name).second) deduction.points = 0;
      left = std::max(0.0, left - deduction.points);
    }
    deducting.push_back(&ruling);
  }
  for (Ruling* ruling : deducting) {
    ruling->amount = {left};
    ruling->mark.points = ruling == deducting.back() ? std::optional(left) : std::nullopt;
  }
}

void preferOwnPoints(std::vector<Ruling>& rulings) {
  std::set<std::string> own;
  for (const Ruling& ruling : rulings) {
    if (ruling.mark.points && !ruling.forWholeClass()) own.insert(ruling.mark.check);
  }
  std::erase_if(rulings, [&](const Ruling& ruling) {
    return ruling.forWholeClass() && ruling.mark.points && own.contains(ruling.mark.check);
  });
}

bool repeats(const Ruling& one, const Ruling& other) {
  return one.amount && other.amount && one.amount->text() == other.amount->text() &&
         one.mark.check == other.mark.check && one.mark.comment == other.mark.comment &&
         one.decision->line == other.decision->line;
}

Review conflictBetween(const Ruling& later, const Decision& earlier) {
  const std::string reason = fmt::format("{} for {} conflicts with {}", later.decision->points,
                                         later.mark.check, earlier.points);
  Review review = reviewOf(*later.decision, Concern::Overrides, true,
                           fmt::format("{} from {}.", reason, earlier.who));
  review.inFiles = fmt::format("{}: {} in {}.", later.decision->where, reason, earlier.where);
  return review;
}

}  // namespace

std::vector<Ruling> agreedRulings(std::vector<Ruling> rulings, const Scorecard& card,
                                  Grade& grade) {
  preferOwnPoints(rulings);
  for (const ManualItem& item : card.manual) addUpDeductions(rulings, item);
  std::vector<Ruling> agreed;
  std::set<std::string> disputed;
  for (Ruling& ruling : rulings) {
    const Decision& decision = *ruling.decision;
    const auto rival =
        std::ranges::find_if(agreed, [&](const Ruling& one) { return contradict(one, ruling); });
    const auto twin =
        std::ranges::find_if(agreed, [&](const Ruling& one) { return repeats(one, ruling); });
    const std::optional<double> most = maximumOf(ruling.mark.check, card);
    if (rival != agreed.end()) {
      disputed.insert(ruling.mark.check);
      grade.reviews.push_back(conflictBetween(ruling, *rival->decision));
    } else if (twin != agreed.end() && ruling.deductions.empty()) {
      // What is for the whole class still counts for the others, so the student's own is needless.
      if (ruling.forWholeClass() && !twin->forWholeClass()) std::swap(ruling, *twin);
      grade.warnings.push_back(
          reviewOf(*ruling.decision, Concern::Overrides, false,
                   fmt::format("it has no effect, since it repeats one from {}.", twin->mark.who)));
      continue;
    } else if (most && ruling.mark.points > most) {
      grade.reviews.push_back(
          reviewOf(decision, Concern::Overrides, false,
                   fmt::format("{} for {} is above the maximum of {}, and counts as extra credit.",
                               decision.points, ruling.mark.check, pointsText(*most))));
    }
    agreed.push_back(std::move(ruling));
  }
  std::erase_if(agreed, [&](const Ruling& one) {
    return disputed.contains(one.mark.check) && !one.decision->points.empty();
  });
  return agreed;
}

}  // namespace hangjury
