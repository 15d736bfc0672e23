#include "harness/classroom/grade.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "harness/classroom/decisions.h"
#include "harness/course/points.h"
#include "harness/intake/documents/documents.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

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
    // Words that nobody has read must not be imported as 0.
    const bool costs = check.score < check.maxScore;
    if (check.status == Status::Blocked)
      reviews.push_back({Concern::Reflection, costs, check.message});
    if (check.status != Status::Fail || card.reflection) continue;
    for (const std::string& note : card.notes) {
      if (!note.starts_with(kUnusedDocumentsNote)) continue;
      const bool pdf = lowercased(note).find(".pdf") != std::string::npos;
      reviews.push_back({Concern::Reflection, costs && pdf, "No reflection was found. " + note});
    }
  }
  return reviews;
}

/// Works out one grade, a step at a time.
class GradeBuilder {
 public:
  GradeBuilder(const Scorecard& card, const std::vector<Override>& rows,
               const Circumstances& circumstances)
      : card_(card), circumstances_(circumstances), decisions_(decisionsOf(card, rows, grade_)) {
    if (!isHeld()) total_ = decisionOn(kTotal);
    grade_.totalGiven = total_ != nullptr;
  }

  Grade build() && {
    for (const Decision& decision : decisions_) {
      const std::string why = whyNoEffect(decision);
      if (!why.empty()) warn(decision, why);
      grade_.marks.push_back(decision.mark);
    }
    for (Review& review : reviewsOf(card_)) {
      const Decision* points =
          review.concern == Concern::Reflection ? decisionOn("reflection") : nullptr;
      note(std::move(review), total_ != nullptr ? total_ : points);
    }
    const Hundredths score = afterLateness(afterAdjustments(earned()));
    std::ranges::copy(circumstances_.reviews, std::back_inserter(grade_.reviews));
    if (!isHeld()) grade_.score = toPoints(score);
    return std::move(grade_);
  }

 private:
  bool isHeld() const { return std::ranges::any_of(grade_.reviews, &Review::held); }

  /// The one that gives it an amount, if any does.
  const Decision* decisionOn(std::string_view name) const {
    const auto found = std::ranges::find_if(decisions_, [&](const Decision& decision) {
      return decision.amount && decision.mark.check == name;
    });
    return found == decisions_.end() ? nullptr : &*found;
  }

  static double numberOf(const Decision& decision) {
    return decision.amount.value_or(Amount()).number;
  }

  void note(Review review, const Decision* settledBy) {
    if (settledBy == nullptr) return grade_.reviews.push_back(std::move(review));
    const Mark& mark = settledBy->mark;
    review.reason =
        fmt::format("{}\n{} gave {} for {} ({}). {}", shortened(review.reason, 200), mark.who,
                    pointsText(numberOf(*settledBy)), mark.check, settledBy->where, mark.comment);
    grade_.settled.push_back(std::move(review));
  }

  void warn(const Decision& decision, const std::string& why) {
    grade_.warnings.push_back(
        fmt::format("{}: it has no effect on the score, since {}.", decision.where, why));
  }

  std::string whyNoEffect(const Decision& decision) const {
    const Mark& mark = decision.mark;
    if (mark.check == kAdjust || mark.check == kExtension) {
      return decision.amount ? "" : "its column points is empty";
    }
    if (mark.check == kTotal || !(mark.points || mark.dismisses)) return "";
    if (total_ != nullptr) return "the total in " + total_->where + " replaces it";
    if (card_.status != Grading::Graded) return "only a total decides work that was not graded";
    if (std::ranges::count(card_.manual, mark.check, &ManualItem::id) > 0) return "";
    const auto check = std::ranges::find(card_.checks, mark.check, &ScoredCheck::id);
    const Decision* group = check == card_.checks.end() || check->group == check->id
                                ? nullptr
                                : decisionOn(check->group);
    if (group != nullptr) return "the points for its group in " + group->where + " replace it";
    // Points for a reflection also say that somebody has read it.
    if (mark.check == "reflection" || withMarks(card_, {mark}) != card_) return "";
    if (!mark.points) return "the check found nothing at that line";
    return check == card_.checks.end() ? "" : "the check earns that already";
  }

  void addLine(std::string label, std::string amount) {
    grade_.lines.push_back({std::move(label), std::move(amount)});
  }

  void addShare(std::string label, double points, double most) {
    addLine(std::move(label), pointsText(points) + "/" + pointsText(most));
  }

  /// Returns the score after the change, which cannot take it below 0.
  Hundredths addChange(std::string label, Hundredths score, Hundredths change) {
    change = std::max(change, -score);
    addLine(std::move(label), (change > 0 ? "+" : "") + pointsText(toPoints(change)));
    return score + change;
  }

  Hundredths earned() {
    if (total_ != nullptr) {
      addShare("Total given by " + total_->mark.who, numberOf(*total_), classMaximum(card_));
      return toHundredths(numberOf(*total_));
    }
    const double checks = withMarks(card_, grade_.marks).score;
    if (card_.status == Grading::Graded) addShare("Checks", checks, card_.maxScore);
    Hundredths sum = toHundredths(checks);
    for (const ManualItem& item : card_.manual) {
      if (const Decision* decision = decisionOn(item.id)) {
        addShare(item.title, numberOf(*decision), item.points);
        sum += toHundredths(numberOf(*decision));
      } else {
        addLine(item.title, "pending");
        grade_.reviews.push_back(
            {Concern::Unmarked, true,
             fmt::format("\"{}\" ({}) is not marked yet.", item.title, item.id)});
      }
    }
    return sum;
  }

  static Hundredths percentOf(Hundredths score, double percent) {
    return std::llround(static_cast<double>(score) * percent / 100);
  }

  /// The rows' order must not matter, so a percentage is of the score before any of them, and the
  /// floor of 0 is met only after all that adds.
  Hundredths afterAdjustments(Hundredths earned) {
    Hundredths score = earned;
    for (const bool adding : {true, false}) {
      for (const auto& [where, mark, amount] : decisions_) {
        if (mark.check != kAdjust || !amount || (amount->number > 0) != adding) continue;
        score = addChange(
            fmt::format("Adjusted by {}{}", mark.who,
                        amount->percent ? " (" + amount->text() + ")" : ""),
            score,
            amount->percent ? percentOf(earned, amount->number) : toHundredths(amount->number));
      }
    }
    return score;
  }

  Hundredths afterLateness(Hundredths score) {
    const Decision* extension = decisionOn(kExtension);
    if (!circumstances_.latePolicy) {
      if (extension != nullptr) warn(*extension, "the rubric has no [late] table");
      return score;
    }
    const auto after = [&](double days) {
      return latenessOf(*circumstances_.latePolicy, circumstances_.handIn, days);
    };
    const Lateness plain = after(0);
    const Lateness lateness = extension != nullptr ? after(numberOf(*extension)) : plain;
    grade_.lateness = lateness;
    if (extension != nullptr) {
      addLine("Extension given by " + extension->mark.who,
              pointsText(numberOf(*extension)) + (numberOf(*extension) == 1 ? " day" : " days"));
      if (plain.submitted && plain.days == 0) warn(*extension, "the work was on time without it");
    }
    if (!lateness.problem.empty()) {
      // A penalty of unknown size can only be done without when there is nothing to lose.
      note({Concern::Late, true, lateness.problem},
           lateness.known || score == 0 ? total_ : nullptr);
    } else if (!plain.problem.empty()) {
      note({Concern::Late, true, plain.problem}, extension);
    }
    if (lateness.days == 0) return score;
    const std::string label = fmt::format("Late by {} ({}%)", counted(lateness.days, "day"),
                                          pointsText(lateness.percent));
    if (isHeld()) {
      addLine(label, "pending");
      return score;
    }
    grade_.latePenalty = toPoints(percentOf(score, lateness.percent));
    return addChange(label, score, -toHundredths(grade_.latePenalty));
  }

  const Scorecard& card_;
  const Circumstances& circumstances_;
  Grade grade_;
  std::vector<Decision> decisions_;
  const Decision* total_ = nullptr;
};

}  // namespace

Grade gradeOf(const Scorecard& card, const std::vector<Override>& overrides,
              const Circumstances& circumstances) {
  return GradeBuilder(card, overrides, circumstances).build();
}

Grade shownGrade(const Scorecard& card, Grade grade) {
  if (!hidesChecks(card)) return grade;
  std::erase_if(grade.marks, [&](const Mark& mark) {
    if (mark.check == kTotal) return true;
    return std::ranges::any_of(card.checks, [&](const ScoredCheck& check) {
      return check.visibility == Visibility::Hidden && check.status != Status::Skipped &&
             (check.id == mark.check || check.group == mark.check);
    });
  });
  return {.marks = std::move(grade.marks)};
}

}  // namespace hangjury
