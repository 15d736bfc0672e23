#include "harness/classroom/attempt_time.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/intake/course/written_time.h"
#include "reference/support/printable.h"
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

/// It was added by hand, or came after a download that was itself past the deadline, or an earlier
/// attempt had a time or a late mark.
bool mayBeLate(const StudentFacts& facts, const Time& due) {
  if (facts.attempts.empty() || marksLateWork(facts.attempts.back().layout)) return false;
  const Attempt& last = facts.attempts.back();
  const auto earlier = facts.attempts.first(last.number - 1);
  return last.byHand || facts.classDatedBefore > due.seconds ||
         std::ranges::any_of(earlier, [&](const Attempt& attempt) {
           return attempt.late || !timeOfEarlier(attempt, facts).empty();
         });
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
    handIn = {.markedLate = handIn.markedLate && !attempt.byHand,
              .extendedUntil = handIn.extendedUntil};
  }
  if (given != nullptr || !attempt.submitted.empty()) {
    handIn.written = given != nullptr ? timeGivenIn(*given) : attempt.submitted;
    handIn.source = given != nullptr ? given->where : "the download";
  }
  handIn.markedLate = handIn.markedLate || attempt.late;
  handIn.markedOnTime = handIn.markedOnTime || marksLateWork(attempt.layout);
  return handIn;
}

std::string whyTimeIsNeeded(const StudentFacts& facts, const HandIn& handIn, const Time& due) {
  if (handIn.written.empty()) {
    return !handIn.markedLate && mayBeLate(facts, due)
               ? "The new attempt has no hand-in time of its own, and may be late. Give it one."
               : "";
  }
  const bool hasMoved = handIn.source == facts.worksheet.source &&
                        timeInUtc(handIn.written) != timeInUtc(facts.firstWorksheetTime);
  if (!hasMoved) return "";
  return fmt::format(
      "An earlier worksheet gave this work the time {}, so the new time may be that of other "
      "work. Grade a new download, and if the work is still the same, give its time.",
      shortened(printableLine(facts.firstWorksheetTime), 80));
}

bool seemsNewer(const Attempt& one, const Attempt& other) {
  constexpr int64_t kRoundingSeconds = 60;
  const std::optional<Time> time = timeInUtc(one.submitted);
  const std::optional<Time> otherTime = timeInUtc(other.submitted);
  if (time && otherTime) return time->seconds > otherTime->seconds;
  if (one.uploadNumber > 0 && other.uploadNumber > 0) return one.uploadNumber > other.uploadNumber;
  return other.filesDated > 0 && one.filesDated > other.filesDated + kRoundingSeconds;
}

}  // namespace hangjury
