#include "harness/classroom/grade.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/classroom/overrides.h"
#include "harness/course/points.h"
#include "harness/intake/documents/documents.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The rows that give points, by their check.
using GivenPoints = std::map<std::string, const Override*>;

/// Why the row cannot be used; empty if it can.
std::string faultOf(const Override& row, const Scorecard& card) {
  if (row.outdated) {
    return "it was made for a submission that has since been replaced. Remove the row, or change "
           "its comment to confirm it.";
  }
  const std::optional<double> most = row.maximumIn(card);
  if (!most) {
    std::vector<std::string> ids{"total"};
    for (const ScoredCheck& check : card.checks) ids.push_back(check.id);
    const std::string typed = shortened(row.check, 80);
    return fmt::format("there is no check \"{}\"; did you mean \"{}\"?", typed,
                       typed.empty() ? "total" : nearest(typed, ids));
  }
  if (row.writtenOutOf && toHundredths(*row.writtenOutOf) != toHundredths(*most)) {
    return fmt::format(
        "{} for {} was given out of {}, but the maximum is now {}. Change the points, "
        "remove the row, or change its comment to confirm it.",
        row.points, row.check, pointsText(*row.writtenOutOf), pointsText(*most));
  }
  if (row.points.empty() || parsePoints(row.points)) return "";
  return fmt::format("\"{}\" is not points; write what it now earns, such as 7 or 7.5.",
                     shortened(row.points, 40));
}

/// Turns the rows that can be used into marks, and asks for a review of the others.
GivenPoints applyOverrides(const Scorecard& card, const std::vector<Override>& rows, Grade& grade) {
  GivenPoints given;
  std::set<std::string> disputed;
  for (const Override& row : rows) {
    const auto review = [&](bool held, const std::string& reason) {
      grade.reviews.push_back({Concern::Overrides, held, row.where + ": " + reason});
    };
    if (const std::string fault = faultOf(row, card); !fault.empty()) {
      review(/*held=*/!row.points.empty(), fault);
      continue;
    }
    const std::optional<double> points = parsePoints(row.points);
    grade.marks.push_back({row.check.empty() ? "total" : row.check, points, row.comment, row.who});
    if (!points) continue;
    const Override& first = *given.try_emplace(row.check, &row).first->second;
    if (parsePoints(first.points) != points) {
      disputed.insert(row.check);
      review(/*held=*/true, fmt::format("{} for {} conflicts with {} in {}.", row.points, row.check,
                                        first.points, first.where));
    } else if (const double most = row.maximumIn(card).value_or(0); *points > most) {
      review(/*held=*/false,
             fmt::format("{} for {} is above the maximum of {}, and counts as extra credit.",
                         row.points, row.check, pointsText(most)));
    }
  }
  std::erase_if(grade.marks, [&](const Mark& mark) { return disputed.contains(mark.check); });
  return given;
}

/// The compiler's first error says more than that there is one.
std::string whyNotBuilt(const Scorecard& card) {
  for (const ScoredCheck& check : card.checks) {
    if (check.group == "build" && check.status == Status::Fail && !check.locations.empty() &&
        !check.locations.front().message.empty()) {
      const Location& place = check.locations.front();
      return fmt::format("{}:{}: {}", place.file, place.line, place.message);
    }
  }
  return card.message;
}

/// Everything in a scorecard that needs a person.
std::vector<Review> reviewsOf(const Scorecard& card) {
  std::vector<Review> reviews;
  const auto hold = [&](Concern concern, const std::string& why) {
    reviews.push_back({concern, true, why});
  };
  const auto list = [&](Concern concern, const std::string& why) {
    reviews.push_back({concern, false, why});
  };
  if (card.status == Grading::GraderError) hold(Concern::GraderError, card.message);
  if (card.status == Grading::NotBuilt) hold(Concern::NotBuilt, whyNotBuilt(card));
  if (card.status == Grading::NotFound) hold(Concern::NotFound, card.message);
  if (card.status == Grading::Ambiguous) hold(Concern::Ambiguous, card.message);
  if (card.status == Grading::Refused) hold(Concern::Refused, card.message);
  for (const Referral& referral : card.referrals) {
    reviews.push_back({Concern::Referred, referral.held, referral.reason});
  }
  if (card.repaired) list(Concern::Repaired, join(card.notes, " "));
  if (card.status != Grading::Graded && card.status != Grading::NotBuilt) return reviews;
  for (const ScoredCheck& check : card.checks) {
    if (check.group != "reflection") continue;
    if (check.status == Status::Blocked) list(Concern::Reflection, check.message);
    if (check.status != Status::Fail || card.reflection) continue;
    for (const std::string& note : card.notes) {
      if (note.starts_with(kUnusedDocumentsNote))
        list(Concern::Reflection, "No reflection was found. " + note);
    }
  }
  return reviews;
}

double scoreAfter(const Scorecard& card, const GivenPoints& given) {
  const auto pointsFor = [&](const std::string& id, double otherwise) {
    return given.contains(id) ? *parsePoints(given.at(id)->points) : otherwise;
  };
  Hundredths sum = 0;
  for (const ScoredCheck& check : card.checks)
    sum += toHundredths(pointsFor(check.id, check.score));
  return pointsFor("total", toPoints(sum));
}

}  // namespace

Grade gradeOf(const Scorecard& card, const std::vector<Override>& overrides) {
  Grade grade;
  const auto isHeld = [&] { return std::ranges::any_of(grade.reviews, &Review::held); };
  const GivenPoints given = applyOverrides(card, overrides, grade);
  grade.totalGiven = !isHeld() && given.contains("total");
  for (Review& review : reviewsOf(card)) {
    const bool marked = review.concern == Concern::Reflection && given.contains("reflection");
    if (!grade.totalGiven && !marked) grade.reviews.push_back(std::move(review));
  }
  if (!isHeld()) grade.score = scoreAfter(card, given);
  return grade;
}

}  // namespace hangjury
