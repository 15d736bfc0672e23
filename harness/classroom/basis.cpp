#include "harness/classroom/basis.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/course/points.h"
#include "harness/intake/roster/csv_table.h"
#include "harness/scorecard/names.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool isAboutChecks(const Ruling& ruling, const Scorecard& card) {
  const std::string& name = ruling.mark.check;
  return std::ranges::count(card.manual, name, &ManualItem::id) == 0 &&
         std::ranges::any_of(card.checks, [&](const ScoredCheck& check) {
           return check.id == name || check.group == name;
         });
}

bool changesScore(const Ruling& ruling) { return ruling.amount || ruling.mark.dismisses; }

bool isAboutAll(const Ruling& ruling) {
  return ruling.mark.check == kTotal || ruling.kind == RulingKind::Accept;
}

/// Among the checks that the ruling is about.
std::vector<std::string> failingChecks(const Ruling& ruling, const Scorecard& card) {
  const std::string& name = ruling.mark.check;
  std::vector<std::string> ids;
  for (const ScoredCheck& check : card.checks) {
    const bool meant =
        isAboutAll(ruling) ? check.maxScore > 0 : check.id == name || check.group == name;
    const bool fails = check.status == Status::Fail || check.status == Status::Blocked;
    if (meant && fails && !check.excused) ids.push_back(check.id);
  }
  return ids;
}

/// To a student's own points, a check that is dismissed for the whole class is one that passes.
std::vector<Mark> dismissalsBehind(const Ruling& ruling, const StudentFacts& facts) {
  std::vector<Mark> marks;
  if (ruling.forWholeClass() || ruling.kind != RulingKind::Points) return marks;
  for (const Decision* decision : facts.decisions) {
    if (decision->student != kWholeClass) continue;
    const Ruling other = rulingOf(*decision, facts.card);
    if (other.fault.empty() && other.mark.dismisses) marks.push_back(other.mark);
  }
  return marks;
}

bool resultChanged(const Ruling& ruling, const Basis& then, const Basis& now,
                   const Scorecard& card) {
  if (then.status.empty() || now.status.empty()) return false;
  if (then.status != now.status) return true;
  // Work that never ran fails whichever checks the rubric has.
  if (isAboutAll(ruling) && card.status != Grading::Graded) return false;
  std::vector<std::string> failed = then.failing;
  // What is accepted is the grader's score, so a check that has ceased to count is no news.
  if (ruling.kind == RulingKind::Accept)
    std::erase_if(failed,
                  [&](const std::string& id) { return maximumOf(id, card).value_or(0) == 0; });
  return failed != now.failing;
}

/// Marks on the code outlast a new reflection, and those on the reflection new code.
bool workChanged(const Ruling& ruling, const Basis& then, const Basis& now, const Scorecard& card) {
  if (ruling.mark.check == "reflection") return then.reflection != now.reflection;
  return then.code != now.code ||
         (!isAboutChecks(ruling, card) && then.reflection != now.reflection);
}

/// How the basis has changed; empty if it has not, in any way that matters to this ruling.
std::string changeOf(const Ruling& ruling, const Basis& then, const Basis& now,
                     const Scorecard& card) {
  const RulingKind kind = ruling.kind;
  if (kind == RulingKind::Extension || kind == RulingKind::Submitted || kind == RulingKind::Note)
    return "";
  const std::string& points = ruling.decision->points;
  const std::string given =
      points.empty() ? "it" : fmt::format("{} for {}", points, ruling.mark.check);
  if (!ruling.forWholeClass() && workChanged(ruling, then, now, card)) {
    if (now.code.empty()) return given + " was given for work that is no longer in the download.";
    return given + (then.code.empty()
                        ? " was given before this work was handed in."
                        : " was given for a submission that has since been replaced.");
  }
  if (parsePoints(points) && then.maximum && now.maximum &&
      toHundredths(*then.maximum) != toHundredths(*now.maximum)) {
    return fmt::format("{} was given out of {}, but the maximum is now {}.", given,
                       pointsText(*then.maximum), pointsText(*now.maximum));
  }
  const bool restsOnResult =
      kind == RulingKind::Accept || (kind == RulingKind::Points && changesScore(ruling));
  if (restsOnResult && resultChanged(ruling, then, now, card)) {
    const bool dismissed = then.status == now.status && then.failing == failingChecks(ruling, card);
    return given + (dismissed ? " was given before a check was dismissed for the whole class."
                              : " was given when the grader's result was another.");
  }
  return "";
}

/// Sorts one student's decisions into those that count and those that do not.
class BasisTest {
 public:
  BasisTest(const StudentFacts& facts, Grade& grade) : facts_(facts), grade_(grade) {}

  std::vector<Ruling> run() && {
    for (const Decision* decision : facts_.decisions) test(rulingOf(*decision, facts_.card));
    for (const auto& [ruling, change] : outdated_) reportOutdated(ruling, change);
    return std::move(current_);
  }

 private:
  /// As the latest confirmation has it; null if there is none.
  const Basis* confirmedBasis(const Decision& decision) const {
    const std::string key = confirmationKey(decision, facts_.id);
    const Basis* basis = nullptr;
    for (const Decision* other : facts_.decisions) {
      if (other->confirms.contains(key)) basis = &other->confirms.at(key);
    }
    return basis;
  }

  /// What is for the whole class passes over a student to whom its check does not apply.
  bool passesOver(const Ruling& ruling, const Basis& now) const {
    if (ruling.kind == RulingKind::Submitted) {
      return ruling.decision->basis.attempt != facts_.attempts.size();
    }
    return ruling.forWholeClass() && ruling.mark.points && now.maximum == 0 && now.failing.empty();
  }

  void test(Ruling ruling) {
    const Decision& decision = *ruling.decision;
    const bool workWithdrawn = facts_.attempts.empty() && !decision.basis.code.empty();
    if (workWithdrawn && (!ruling.fault.empty() || ruling.kind == RulingKind::Accept))
      return warn(decision, "it has no effect while the work is not in the download.");
    if (!ruling.fault.empty()) {
      const bool held = !decision.points.empty();
      return grade_.reviews.push_back(reviewOf(decision, Concern::Overrides, held, ruling.fault));
    }
    if (ruling.kind == RulingKind::Confirm) {
      if (decision.confirms.empty())
        warn(decision, "it has no effect, since nothing was waiting to be confirmed.");
      return;
    }
    if (std::ranges::count(facts_.forOneOfTeam, &decision) > 0)
      ruling.doubt = "it names one member, but would count for all of " + facts_.id + ".";
    const Basis* confirmed = confirmedBasis(decision);
    const Basis& then = confirmed != nullptr ? *confirmed : decision.basis;
    const Basis now = basisOf(ruling, facts_);
    if (passesOver(ruling, now)) return;
    const bool nowPasses =
        !then.failing.empty() && now.failing.empty() && (now.maximum > 0 || ruling.mark.dismisses);
    if (nowPasses && changesScore(ruling) && isAboutChecks(ruling, facts_.card)) {
      warn(decision, fmt::format("{} for {} has lapsed, since the check {}.", decision.points,
                                 ruling.mark.check,
                                 failingChecks(ruling, facts_.card).empty()
                                     ? "now passes"
                                     : "is dismissed for the whole class"));
    } else if (std::string change = changeOf(ruling, then, now, facts_.card); !change.empty()) {
      outdated_.emplace_back(std::move(ruling), std::move(change));
    } else if (!ruling.doubt.empty() && confirmed == nullptr) {
      grade_.reviews.push_back(unconfirmed(ruling, ruling.doubt));
    } else {
      current_.push_back(std::move(ruling));
    }
  }

  void reportOutdated(const Ruling& ruling, const std::string& change) {
    const bool givenAnew = std::ranges::any_of(current_, [&](const Ruling& other) {
      return other.mark.check == ruling.mark.check && !other.forWholeClass() &&
             (other.kind == RulingKind::Accept || other.kind == RulingKind::Partner ||
              (other.mark.points && changesScore(ruling)));
    });
    if (givenAnew) return warn(*ruling.decision, change + " A later decision replaces it.");
    // Without `accept`, whatever needs a person asks for one again.
    (ruling.kind == RulingKind::Accept ? grade_.warnings : grade_.reviews)
        .push_back(unconfirmed(ruling, change));
  }

  Review unconfirmed(const Ruling& ruling, const std::string& reason) const {
    const Decision& decision = *ruling.decision;
    return reviewOf(
        decision, Concern::Unconfirmed, !decision.points.empty(), reason,
        fmt::format("Change or remove it, or confirm it with a new row: {},confirm,{}",
                    ruling.forWholeClass() ? decision.student : facts_.id, ruling.mark.check));
  }

  void warn(const Decision& decision, const std::string& reason) {
    grade_.warnings.push_back(reviewOf(decision, Concern::Overrides, false, reason));
  }

  const StudentFacts& facts_;
  Grade& grade_;
  std::vector<Ruling> current_;
  std::vector<std::pair<Ruling, std::string>> outdated_;  ///< Each with what has changed.
};

}  // namespace

Basis basisOf(const Ruling& ruling, const StudentFacts& facts) {
  const Scorecard& card = facts.card;
  const std::string& name = ruling.mark.check;
  Basis basis{.maximum = ruling.fault.empty() ? maximumOf(name, card) : std::nullopt};
  if (!facts.attempts.empty()) {
    basis.attempt = facts.attempts.size();
    basis.code = facts.attempts.back().code;
    basis.reflection = facts.attempts.back().reflection;
  }
  if (!ruling.fault.empty()) return basis;
  if (!isAboutAll(ruling) && !isAboutChecks(ruling, card)) return basis;
  // The reflection is judged whether or not the code builds.
  basis.status = spelling(name == "reflection" ? Grading::Graded : card.status);
  const std::vector<Mark> dismissals = dismissalsBehind(ruling, facts);
  basis.failing = dismissals.empty() ? failingChecks(ruling, card)
                                     : failingChecks(ruling, withMarks(card, dismissals));
  return basis;
}

std::string confirmationKey(const Decision& decision, const std::string& student) {
  return (decision.origin.empty() ? decision.id : decision.origin) + " " + student;
}

std::vector<Ruling> currentRulings(const StudentFacts& facts, Grade& grade) {
  return BasisTest(facts, grade).run();
}

Review reviewOf(const Decision& decision, Concern concern, bool held, const std::string& reason,
                const std::string& advice) {
  const std::string inFiles =
      decision.source == Source::Browser
          ? fmt::format("\"{}\" from {}: {}", trimmed(decision.check + " " + decision.points),
                        decision.who, reason)
          : fmt::format("{}: {}{}{}", decision.where, reason, advice.empty() ? "" : " ", advice);
  return {concern, held, fmt::format("From {}: {}", decision.who, reason), decision.id, inFiles};
}

}  // namespace hangjury
