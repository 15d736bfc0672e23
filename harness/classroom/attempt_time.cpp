#include "harness/classroom/attempt_time.h"

#include <algorithm>

#include "harness/intake/course/written_time.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string timeOfEarlier(const Attempt& earlier, const StudentFacts& facts) {
  for (const Decision* decision : facts.decisions) {
    if (lowercased(decision->check) == "submitted" && decision->basis.attempt == earlier.number)
      return timeGivenIn(*decision);
  }
  return earlier.submitted.empty() ? facts.attempts[earlier.number].earlierTime : earlier.submitted;
}

}  // namespace

std::string timeGivenIn(const Decision& decision) {
  return withDatesRewritten({decision.points}).front();
}

HandIn handInOf(const StudentFacts& facts, const Decision* given) {
  if (facts.attempts.empty()) return {};
  const Attempt& attempt = facts.attempts.back();
  HandIn handIn = facts.worksheet;
  if (!handIn.written.empty() && handIn.written == attempt.earlierTime) {
    handIn = {.markedLate = handIn.markedLate, .extendedUntil = handIn.extendedUntil};
  }
  if (given != nullptr || !attempt.submitted.empty()) {
    handIn.written = given != nullptr ? timeGivenIn(*given) : attempt.submitted;
    handIn.source = given != nullptr ? given->where : "the download";
  }
  handIn.markedLate = handIn.markedLate || attempt.late;
  handIn.markedOnTime = handIn.markedOnTime || marksLateWork(attempt.layout);
  return handIn;
}

bool needsOwnTime(const StudentFacts& facts) {
  if (facts.attempts.empty() || marksLateWork(facts.attempts.back().layout)) return false;
  const Attempt& last = facts.attempts.back();
  const auto earlier = facts.attempts.first(last.number - 1);
  return last.byHand || std::ranges::any_of(earlier, [&](const Attempt& attempt) {
           return attempt.late || !timeOfEarlier(attempt, facts).empty();
         });
}

std::optional<size_t> attemptDatedAfterTheLast(const StudentFacts& facts) {
  if (facts.attempts.size() < 2 || facts.attempts.back().added) return std::nullopt;
  const std::optional<Time> last = timeInUtc(facts.attempts.back().submitted);
  const uint64_t lastUpload = facts.attempts.back().uploadNumber;
  for (const Attempt& attempt : facts.attempts) {
    if (lastUpload > 0 && attempt.uploadNumber > lastUpload) return attempt.number;
    const std::optional<Time> time = timeInUtc(attempt.submitted);
    if (last && time && time->seconds > last->seconds) return attempt.number;
  }
  return std::nullopt;
}

}  // namespace hangjury
