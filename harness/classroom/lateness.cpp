#include "harness/classroom/lateness.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/intake/course/written_time.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr double kSecondsInADay = 24 * 60 * 60;

std::string whyNoTime(const std::string& written) {
  return fmt::format(
      "\"{}\" is not a date and time that can be read in only one way. Write the year first, as in "
      "2027-02-05 00:10 or 2027-02-05T00:10:00-08:00",
      shortened(printableLine(written), 80));
}

}  // namespace

Lateness latenessOf(const LatePolicy& policy, const HandIn& handIn, double extensionDays) {
  const std::string zone = policy.zone();
  const std::optional<Time> time = parseHandInTime(handIn.written, zone);
  if (!time) {
    if (handIn.written.empty() && !handIn.markedLate) return {};
    return {.problem = handIn.written.empty()
                           ? "It is marked late, but has no hand-in time. Give one with --times."
                           : fmt::format("In {}, {}, in a file for --times.", handIn.source,
                                         whyNoTime(handIn.written)),
            .known = false};
  }
  const Time submitted = inZone(*time, zone);
  const int64_t over = submitted.clockSeconds() - inZone(policy.due, zone).clockSeconds() -
                       int64_t{60} * policy.graceMinutes -
                       std::llround(extensionDays * kSecondsInADay);
  const int days =
      over > 0 ? static_cast<int>(std::ceil(static_cast<double>(over) / kSecondsInADay)) : 0;
  Lateness lateness{submitted, days, std::min(100.0, days * policy.percentPerDay)};
  if (policy.maxDays && days > *policy.maxDays) {
    lateness.problem = fmt::format("It came in {} late, on {}, and the most allowed is {}.",
                                   counted(days, "day"), readableText(submitted), *policy.maxDays);
  }
  return lateness;
}

std::optional<Time> parseHandInTime(const std::string& text, const std::string& zone) {
  if (const std::optional<Time> time = parseTime(text, zone)) return time;
  // A date in words has no offset, whose digits would be taken for seconds.
  if (text.find_first_of("+-", text.find(':')) != std::string::npos) return std::nullopt;
  const std::optional<std::string> plain = parseWrittenTime(text);
  return plain ? parseTime(*plain, zone) : std::nullopt;
}

HandIn handInOnWorksheet(const Roster& roster, const RosterEntry& entry) {
  if (roster.kind != "Moodle") return {};
  const CsvRow& row = roster.table.rows[entry.row];
  const std::string written = typedCell(
      row, roster.table.column({"lastmodifiedsubmission", "zuletztgeandertabgabe",
                                "dernieremodificationtravailremis", "ultimamodificacionentrega"}));
  const std::vector<std::string> status =
      nameWords(typedCell(row, roster.table.column({"status"})));
  return {written == "-" ? "" : written, fmt::format("the worksheet, line {}", row.line),
          std::ranges::count(status, "late") > 0};
}

std::vector<TimesRow> parseTimes(std::string_view bytes, const std::string& source) {
  const CsvTable table = parseCsv(
      bytes, source, [](std::string_view key) { return key == "student" || key == "submitted"; });
  for (const char* key : {"student", "submitted"}) {
    if (std::ranges::count(table.header, key, csvColumnKey) == 1) continue;
    throw InputError(
        fmt::format("{} needs one column called student and one called submitted, but has: {}",
                    printableLine(source), shortened(printableLine(join(table.header, ",")), 200)));
  }
  std::vector<TimesRow> rows;
  std::map<std::string, const CsvRow*> firstFor;
  const auto submitted = table.column({"submitted"});
  for (const CsvRow& row : table.rows) {
    const std::string where = fmt::format("{}, line {}", printableLine(source), row.line);
    const std::string student = printable(typedCell(row, table.column({"student"})));
    const std::string written = typedCell(row, submitted);
    if (student.find('\n') != std::string::npos) throw InputError(where + " has a stray quote");
    if (written.empty() || student.starts_with('#')) continue;
    if (student.empty()) throw InputError(where + " names no student");
    if (!parseHandInTime(written, "UTC")) throw InputError(where + ": " + whyNoTime(written));
    const CsvRow& first = *firstFor.try_emplace(lowercased(student), &row).first->second;
    if (typedCell(first, submitted) != written) {
      throw InputError(
          fmt::format("{}: {} has another time in line {}; keep that of the work that is graded",
                      where, shortened(student, 120), first.line));
    }
    rows.push_back({student, {written, where}});
  }
  return rows;
}

}  // namespace hangjury
