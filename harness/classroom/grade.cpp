#include "harness/classroom/grade.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "harness/classroom/attempt_time.h"
#include "harness/classroom/basis.h"
#include "harness/classroom/disputes.h"
#include "harness/course/points.h"
#include "harness/intake/code/explanations.h"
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
    if (check.status != Status::Fail || card.reflection || card.unreadDocuments.empty()) continue;
    const bool pdf = std::ranges::any_of(card.unreadDocuments, [](const std::string& path) {
      return lowercased(path).ends_with(".pdf");
    });
    reviews.push_back({Concern::Reflection, costs && pdf,
                       "No reflection was found. Handed in but not read: " +
                           firstFew(card.unreadDocuments, 5) + "."});
  }
  return reviews;
}

/// Whether a partner's own decision of this kind counts, for them alone, in the shared grade.
bool changesSharedGrade(RulingKind kind) {
  return kind == RulingKind::Adjust || kind == RulingKind::Extension;
}

/// Works out one grade, a step at a time.
class GradeBuilder {
 public:
  explicit GradeBuilder(const StudentFacts& facts)
      : facts_(facts),
        card_(facts.card),
        rulings_(agreedRulings(currentRulings(facts, grade_), card_, grade_)),
        ownRulings_(rulings_.size()) {
    if (facts.sharer != nullptr) addRulingsOfSharer(*facts.sharer);
    if (!isHeld()) total_ = pointsFor(kTotal);
    const bool hasScore = !facts.attempts.empty() && card_.status != Grading::GraderError;
    release_ = total_ != nullptr || !hasScore ? total_ : rulingOn(RulingKind::Accept);
    grade_.totalGiven = total_ != nullptr;
  }

  Grade build() && {
    for (const Ruling& ruling : std::span(rulings_).first(ownRulings_)) show(ruling);
    for (Review& review : reviewsOf(card_)) {
      const Ruling* points =
          review.concern == Concern::Reflection ? pointsFor("reflection") : nullptr;
      note(std::move(review), release_ != nullptr ? release_ : points);
    }
    if (facts_.downloadIsInDoubt) {
      note({Concern::Referred, true,
            "The download has other work than is graded, and may be an older download. If so, "
            "grade the newest again. If its work is to count, add that with `grade --add`."},
           release_);
    }
    const Hundredths score = afterLateness(afterAdjustments(earned()));
    std::ranges::copy(facts_.reviews, std::back_inserter(grade_.reviews));
    if (!isHeld()) grade_.score = toPoints(score);
    return std::move(grade_);
  }

 private:
  bool isHeld() const { return std::ranges::any_of(grade_.reviews, &Review::held); }

  void addRulingsOfSharer(const StudentFacts& sharer) {
    Grade unused;  // Their own grade tells of those that do not count.
    for (Ruling& ruling : agreedRulings(currentRulings(sharer, unused), sharer.card, unused)) {
      if (changesSharedGrade(ruling.kind) && !ruling.forWholeClass())
        rulings_.push_back(std::move(ruling));
    }
  }

  const Ruling* pointsFor(std::string_view name) const {
    const auto found = std::ranges::find_if(rulings_, [&](const Ruling& ruling) {
      return ruling.mark.points && ruling.mark.check == name;
    });
    return found == rulings_.end() ? nullptr : &*found;
  }

  /// The one that gives most, such as the longer of the student's and the class's extension.
  const Ruling* rulingOn(RulingKind kind) const {
    const Ruling* best = nullptr;
    for (const Ruling& ruling : rulings_) {
      if (ruling.kind != kind || (kind == RulingKind::Extension && !ruling.amount)) continue;
      if (best == nullptr || numberOf(ruling) > numberOf(*best)) best = &ruling;
    }
    return best;
  }

  static double numberOf(const Ruling& ruling) { return ruling.amount.value_or(Amount()).number; }

  /// Its comment begins with those of its deductions. Under a total or with a partner they cost
  /// nothing.
  Mark withDeductions(const Ruling& ruling) const {
    Mark mark = ruling.mark;
    std::vector<std::string> comments;
    for (const Deduction& deduction : ruling.deductions) {
      const bool costs =
          deduction.points > 0 && total_ == nullptr && rulingOn(RulingKind::Partner) == nullptr;
      comments.push_back(deduction.comment +
                         (costs ? " (-" + pointsText(deduction.points) + ")" : ""));
    }
    if (!mark.comment.empty()) comments.push_back(mark.comment);
    mark.comment = join(comments, "\n");
    return mark;
  }

  void show(const Ruling& ruling) {
    const RulingKind kind = ruling.kind;
    const Decision& decision = *ruling.decision;
    if (kind == RulingKind::Note) return grade_.notes.push_back(ruling.mark);
    if (kind == RulingKind::Partner) grade_.partner = decision.points;
    if (const std::string why = whyNoEffect(ruling); !why.empty()) {
      warn(ruling, why);
    } else if ((kind == RulingKind::Accept || !decision.points.empty()) &&
               decision.source != Source::TimesFile &&
               std::ranges::count(grade_.decidedBy, decision.who) == 0) {
      grade_.decidedBy.push_back(decision.who);
    }
    // Why one student had more time may be private, so nobody who shares the page is told.
    const bool isPrivate = (kind == RulingKind::Extension || kind == RulingKind::Submitted) &&
                           !ruling.forWholeClass() &&
                           (facts_.wasEverTeam || facts_.sharer != nullptr);
    if (isPrivate) {
      if (!decision.comment.empty()) grade_.notes.push_back(ruling.mark);
    } else if (kind == RulingKind::Points || kind == RulingKind::Adjust ||
               kind == RulingKind::Extension) {
      grade_.marks.push_back(withDeductions(ruling));
    } else if (!decision.comment.empty()) {
      const std::string_view about = kind == RulingKind::Submitted ? "hand-in time"
                                     : kind == RulingKind::Partner ? "partner"
                                                                   : kTotal;
      grade_.marks.push_back(
          {.check = std::string(about), .comment = decision.comment, .who = decision.who});
    }
  }

  void note(Review review, const Ruling* settledBy) {
    if (settledBy == nullptr) return grade_.reviews.push_back(std::move(review));
    const Mark& mark = settledBy->mark;
    const std::string what =
        settledBy->kind == RulingKind::Accept
            ? "accepted the grader's score"
            : fmt::format("gave {} for {}", pointsText(numberOf(*settledBy)), mark.check);
    review.reason =
        fmt::format("{}\n{} {}. {}", shortened(review.reason, 200), mark.who, what, mark.comment);
    grade_.settled.push_back(std::move(review));
  }

  /// What is for the whole class need not matter to each student.
  void warn(const Ruling& ruling, const std::string& why) {
    if (ruling.forWholeClass()) return;
    grade_.warnings.push_back(reviewOf(*ruling.decision, Concern::Overrides, false,
                                       "it has no effect on the score, since " + why + "."));
  }

  std::string whyNoEffect(const Ruling& ruling) const {
    const Mark& mark = ruling.mark;
    const Ruling* partner = rulingOn(RulingKind::Partner);
    const bool isComment = ruling.kind == RulingKind::Points && ruling.decision->points.empty();
    if (partner != nullptr && ruling.kind != RulingKind::Partner &&
        !changesSharedGrade(ruling.kind) && !isComment) {
      return "the student has the grade and the page of " + partner->decision->points;
    }
    if (ruling.kind == RulingKind::Adjust || ruling.kind == RulingKind::Extension) {
      return ruling.amount ? "" : "it gives no amount";
    }
    const bool accepts = ruling.kind == RulingKind::Accept;
    if (mark.check == kTotal || !(ruling.amount || mark.dismisses || accepts)) return "";
    if (total_ != nullptr) return "the total from " + total_->mark.who + " replaces it";
    if (accepts) return release_ == nullptr ? "the grader gave no score; give a total" : "";
    if (card_.status != Grading::Graded && release_ == nullptr)
      return "marks for work that was not graded count only once its score is accepted";
    if (std::ranges::count(card_.manual, mark.check, &ManualItem::id) > 0) return "";
    const auto check = std::ranges::find(card_.checks, mark.check, &ScoredCheck::id);
    const Ruling* group = check == card_.checks.end() || check->group == check->id
                              ? nullptr
                              : pointsFor(check->group);
    if (group != nullptr) return "the points for its group from " + group->mark.who + " replace it";
    // Points for a reflection also say that somebody has read it.
    if (mark.check == "reflection" || withMarks(card_, {mark}) != card_) return "";
    if (!mark.points) return "the check found nothing at that line";
    if (check == card_.checks.end()) return "";
    return mark.dismisses && check->status == Status::Blocked
               ? "the check could not be tested; give it points instead"
               : "the check earns that already";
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
    if (card_.status == Grading::Graded || release_ != nullptr)
      addShare("Checks", checks, card_.maxScore);
    Hundredths sum = toHundredths(checks);
    for (const ManualItem& item : card_.manual) {
      if (const Ruling* ruling = pointsFor(item.id)) {
        addShare(item.title, numberOf(*ruling), item.points);
        sum += toHundredths(numberOf(*ruling));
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
      for (const Ruling& ruling : rulings_) {
        const std::optional<Amount>& amount = ruling.amount;
        if (ruling.kind != RulingKind::Adjust || !amount || (amount->number > 0) != adding)
          continue;
        score = addChange(
            fmt::format("Adjusted by {}{}", ruling.mark.who,
                        amount->percent ? " (" + amount->text() + ")" : ""),
            score,
            amount->percent ? percentOf(earned, amount->number) : toHundredths(amount->number));
      }
    }
    return score;
  }

  Lateness latenessAfter(const LatePolicy& policy, double extensionDays) const {
    if (std::string why = whyTimeIsNeeded(facts_, grade_.handIn, policy.due); !why.empty())
      return {.problem = std::move(why), .known = false};
    return latenessOf(policy, grade_.handIn, extensionDays);
  }

  Review lateReview(const Lateness& lateness) const {
    const HandIn& handIn = grade_.handIn;
    const std::string source =
        handIn.written.empty() ? "" : " The time is from " + handIn.source + ".";
    return {Concern::Late, true, lateness.problem, "", lateness.problem + source};
  }

  /// Whether a time was given that holds the work, because it is unreadable or disputed.
  bool timeIsInDoubt() const {
    return std::ranges::any_of(facts_.decisions, [&](const Decision* decision) {
      const auto review = std::ranges::find(grade_.reviews, decision->id, &Review::decision);
      return review != grade_.reviews.end() && review->held &&
             lowercased(decision->check) == "submitted";
    });
  }

  Hundredths afterLateness(Hundredths score) {
    const Ruling* extension = rulingOn(RulingKind::Extension);
    const Ruling* time = rulingOn(RulingKind::Submitted);
    grade_.handIn = handInOf(facts_, time != nullptr ? time->decision : nullptr);
    if (!facts_.latePolicy) {
      if (extension != nullptr) warn(*extension, "the rubric has no [late] table");
      return score;
    }
    if (timeIsInDoubt()) return score;
    const Lateness plain = latenessAfter(*facts_.latePolicy, 0);
    const Lateness lateness =
        extension != nullptr ? latenessAfter(*facts_.latePolicy, numberOf(*extension)) : plain;
    grade_.lateness = lateness;
    if (extension != nullptr) {
      addLine("Extension given by " + extension->mark.who,
              pointsText(numberOf(*extension)) + (numberOf(*extension) == 1 ? " day" : " days"));
      if (plain.submitted && plain.days == 0) warn(*extension, "the work was on time without it");
    }
    if (!lateness.problem.empty()) {
      // A penalty of unknown size can only be done without when there is nothing to lose.
      note(lateReview(lateness), lateness.known || score == 0 ? release_ : nullptr);
    } else if (!plain.problem.empty()) {
      note(lateReview(plain), extension);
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

  const StudentFacts& facts_;
  const Scorecard& card_;
  Grade grade_;
  std::vector<Ruling> rulings_;
  size_t ownRulings_;  ///< The rest are the sharer's, whose own grade shows them.
  const Ruling* total_ = nullptr;
  const Ruling* release_ = nullptr;  ///< The total, or else `accept`.
};

}  // namespace

Grade gradeOf(const StudentFacts& facts) { return GradeBuilder(facts).build(); }

Grade shownGrade(const Scorecard& card, Grade grade) {
  grade.notes.clear();
  // An item's points show once, however many agree on them, and not at all under a total.
  for (const ManualItem& item : card.manual) {
    bool shown = grade.totalGiven;
    for (Mark& mark : grade.marks) {
      if (mark.check == item.id && mark.points && std::exchange(shown, true)) mark.points.reset();
    }
  }
  std::erase_if(grade.marks, [](const Mark& mark) {
    return !mark.points && !mark.dismisses && mark.comment.empty();
  });
  if (!hidesChecks(card) || (grade.totalGiven && card.status != Grading::Graded)) return grade;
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
