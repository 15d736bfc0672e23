#include "harness/scorecard/student_view.h"

#include <algorithm>
#include <set>
#include <utility>

#include "harness/course/points.h"

namespace hangjury {
namespace {

/// Names what is shown, so that a member added to `Finding` is hidden until listed here.
void reduceTo(Visibility level, Finding& check) {
  Finding shown{.id = check.id, .group = check.group, .title = check.title, .status = check.status};
  shown.causedBy = check.causedBy;
  shown.stage = check.stage;
  if (level == Visibility::Hint) {
    shown.diagnosis = check.diagnosis;
    shown.mistake = check.mistake;
    shown.hint = check.hint;
  }
  check = std::move(shown);
}

}  // namespace

void markNotFinal(Scorecard& card, const std::string& why) {
  card.notFinal =
      why + " " + (card.notFinal.empty() ? "So this score is not final." : card.notFinal);
}

bool hidesChecks(const Scorecard& card) {
  const bool any = std::ranges::any_of(card.checks, [](const ScoredCheck& check) {
    return check.visibility == Visibility::Hidden && check.status != Status::Skipped;
  });
  const std::optional<Time> until = any ? parseTime(card.hiddenUntil) : std::nullopt;
  return any && !(until && hasPassed(*until));
}

Scorecard withoutHiddenChecks(Scorecard card) {
  if (!hidesChecks(card)) return card;
  std::set<std::string> hidden;
  for (const ScoredCheck& check : card.checks) {
    if (check.visibility == Visibility::Hidden) hidden.insert(check.id);
  }
  const auto isHidden = [&](const std::string& id) { return hidden.contains(id); };
  std::erase_if(card.checks, [&](const ScoredCheck& check) { return isHidden(check.id); });
  Hundredths earned = 0;
  Hundredths possible = 0;
  // A failure changes how many games are played, and how far.
  if (card.gamesCutShort > 0) std::erase_if(card.referrals, [](auto& one) { return !one.held; });
  card.games = card.gamesCutShort = 0;
  for (ScoredCheck& check : card.checks) {
    check.cases = 0;
    if (std::erase_if(check.causedBy, isHidden) > 0) {
      reduceTo(Visibility::Verdict, check);
      // An excuse would say that a hidden check has paid for it.
      if (std::exchange(check.excused, false)) check.score = 0;
    }
    earned += toHundredths(check.score);
    possible += toHundredths(check.maxScore);
  }
  card.score = toPoints(earned);
  card.maxScore = toPoints(possible);
  const std::optional<Time> until = parseTime(card.hiddenUntil);
  markNotFinal(card,
               "Some checks are hidden" + (until ? " until " + readableText(*until) : "") + ".");
  return card;
}

Scorecard studentView(Scorecard card) {
  card = withoutHiddenChecks(std::move(card));
  card.publicVersion = {};
  for (ScoredCheck& check : card.checks) {
    if (check.statusWhenOn) {
      check.causedBy.clear();
      reduceTo(Visibility::Verdict, check);
      check.message = "The rubric turns this check off.";
      check.statusWhenOn.reset();
    } else if (check.visibility == Visibility::Hint || check.visibility == Visibility::Verdict) {
      reduceTo(check.visibility, check);
    }
  }
  return card;
}

std::vector<std::string> hostDetailsOf(const Scorecard& card) {
  std::vector<std::string> details = card.run.warnings;
  if (card.status == Grading::GraderError) details.push_back(card.message);
  return details;
}

Scorecard withoutHostDetails(Scorecard card) {
  card.run.warnings.clear();
  if (card.status == Grading::GraderError) card.message.clear();
  return card;
}

}  // namespace hangjury
