#include "harness/classroom/lateness.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "harness/intake/course/written_time.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr int64_t kSecondsInAMinute = 60;
constexpr int64_t kSecondsInADay = kSecondsInAMinute * 60 * 24;

std::string whyNoTime(const std::string& written) {
  return fmt::format(
      "\"{}\" is not a date and time that can be read in only one way. Write the year first, as in "
      "2027-02-05 00:10 or 2027-02-05T00:10:00-08:00",
      shortened(printableLine(written), 80));
}

std::vector<Time> timesMeantBy(const std::string& written, const std::string& zone) {
  const std::vector<Time> times = possibleTimes(written, zone);
  return times.empty() ? possibleTimes(parseWrittenTime(written).value_or(""), zone) : times;
}

struct Deadline {
  Time due;
  double extensionDays = 0;
  int graceMinutes = 0;

  int daysBegunBy(Time submitted, const std::string& zone) const {
    // A deadline of 23:59 lasts until that minute is over.
    const int64_t restOfMinute = due.seconds % kSecondsInAMinute == 0 ? kSecondsInAMinute - 1 : 0;
    const int wholeDays = static_cast<int>(extensionDays);
    const int64_t charged = submitted.seconds - restOfMinute - graceMinutes * kSecondsInAMinute -
                            std::llround((extensionDays - wholeDays) * kSecondsInADay);
    // Counting starts just short of the answer, so that a year of 9999 takes no longer.
    int days =
        std::max(0, static_cast<int>((charged - due.seconds) / kSecondsInADay) - wholeDays - 1);
    while (charged > daysLater(due, wholeDays + days, zone).seconds) ++days;
    return days;
  }
};

/// Each number of days that the work may be late, with a hand-in time that gives it.
std::map<int, Time> possibleDaysLate(const LatePolicy& policy, const HandIn& handIn,
                                     double extensionDays) {
  const Deadline common{policy.due, extensionDays, policy.graceMinutes};
  std::map<int, Time> possible;
  for (const std::string& zone :
       policy.timeZone.empty() ? zonesThatFit(policy.due) : std::vector{policy.timeZone}) {
    for (const Time submitted : timesMeantBy(handIn.written, zone)) {
      int days = common.daysBegunBy(submitted, zone);
      for (const Time own : timesMeantBy(handIn.extendedUntil, zone)) {
        days = std::min(days, Deadline{own, 0, policy.graceMinutes}.daysBegunBy(submitted, zone));
      }
      possible.try_emplace(days, submitted);
    }
  }
  return possible;
}

Lateness unknownLateness(std::string why) { return {.problem = std::move(why), .known = false}; }

/// Why a person must decide on work whose days are counted; else empty.
std::string objectionTo(int days, Time submitted, const LatePolicy& policy, const HandIn& handIn) {
  // Moodle marks work as late within the deadline's minute, so that is no disagreement.
  if (handIn.markedLate && submitted.seconds < policy.due.seconds) {
    return fmt::format("The course site marks it late, but it came in on time, on {}.",
                       readableText(submitted));
  }
  if (handIn.markedOnTime && !handIn.markedLate && days > 0) {
    return fmt::format(
        "The course site does not mark it late, but it came in {} late, on {}. The student "
        "may have an extension there.",
        counted(days, "day"), readableText(submitted));
  }
  if (!policy.maxDays || days <= *policy.maxDays) return "";
  return fmt::format("It came in {} late, on {}, and the most allowed is {}.", counted(days, "day"),
                     readableText(submitted), *policy.maxDays);
}

}  // namespace

std::optional<Time> timeInUtc(const std::string& written) {
  const std::vector<Time> times = timesMeantBy(written, "UTC");
  return times.empty() ? std::nullopt : std::optional(times.front());
}

Lateness latenessOf(const LatePolicy& policy, const HandIn& handIn, double extensionDays) {
  if (handIn.written.empty()) {
    if (!handIn.markedLate) return {};
    return unknownLateness("It is marked late, but has no hand-in time.");
  }
  const std::map<int, Time> possible = possibleDaysLate(policy, handIn, extensionDays);
  if (possible.empty()) {
    return unknownLateness("The hand-in time " + whyNoTime(handIn.written) + ".");
  }
  const auto& [days, submitted] = *possible.begin();
  if (possible.size() > 1) {
    return unknownLateness(fmt::format(
        "It is {} or {} days late, depending on a change of the clocks. {}", days,
        possible.rbegin()->first,
        policy.timeZone.empty()
            ? "Give its time with an offset from UTC, or name the `time_zone` in the rubric."
            : "Give its time with an offset from UTC."));
  }
  if (days > 0 && extensionDays == 0 && !handIn.extendedUntil.empty() &&
      timesMeantBy(handIn.extendedUntil, policy.zone()).empty()) {
    return {.submitted = submitted,
            .problem = fmt::format(
                "The course site has an extension that cannot be read: \"{}\". Give its days as an "
                "`extension`.",
                shortened(printableLine(handIn.extendedUntil), 120))};
  }
  return {submitted, days, std::min(100.0, days * policy.percentPerDay),
          objectionTo(days, submitted, policy, handIn)};
}

std::vector<TimesRow> parseTimes(std::string_view bytes, const std::string& source) {
  const CsvTable table = parseCsv(bytes, source, {CsvKeys{"student", "submitted"}});
  for (const char* key : {"student", "submitted"}) {
    if (std::ranges::count(table.header, key, csvColumnKey) == 1) continue;
    throw InputError(
        fmt::format("{} needs one column called student and one called submitted, but has: {}",
                    printableLine(source), shortened(printableLine(join(table.header, ",")), 200)));
  }
  std::vector<TimesRow> rows;
  std::map<std::string, size_t> firstFor;
  const auto submitted = table.column({"submitted"});
  const auto studentColumn = table.column({"student"});
  std::vector<std::string> times;
  for (const CsvRow& row : table.rows) {
    const bool remark = typedCell(row, studentColumn).starts_with('#');
    times.push_back(remark ? "" : typedCell(row, submitted));
  }
  times = withDatesRewritten(std::move(times));
  for (size_t index = 0; index < times.size(); ++index) {
    const CsvRow& row = table.rows[index];
    const std::string where = fmt::format("{}, line {}", printableLine(source), row.line);
    const std::string student = printable(typedCell(row, studentColumn));
    const std::string& written = times[index];
    if (student.find('\n') != std::string::npos) throw InputError(where + " has a stray quote");
    if (written.empty()) continue;
    if (student.empty()) throw InputError(where + " names no student");
    if (!timeInUtc(written)) throw InputError(where + ": " + whyNoTime(typedCell(row, submitted)));
    const size_t first = firstFor.try_emplace(lowercased(student), index).first->second;
    if (times[first] != written) {
      throw InputError(
          fmt::format("{}: {} has another time in line {}; keep that of the work that is graded",
                      where, shortened(student, 120), table.rows[first].line));
    }
    rows.push_back({student, {written, where}});
  }
  return rows;
}

}  // namespace hangjury
