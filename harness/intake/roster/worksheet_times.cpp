#include "harness/intake/roster/worksheet_times.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/intake/course/written_time.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// A span such as "2 days 3 hours" has two numbers at most, and a date with a time has more.
bool holdsDate(const std::string& text) {
  return std::ranges::count_if(dateWords(text), isNumber) >= 3;
}

/// "Last modified (submission)" is the first of two headings that differ in their brackets.
std::optional<size_t> handInColumn(const CsvTable& table) {
  if (const auto known =
          table.column({"lastmodifiedsubmission", "zuletztgeandertabgabe",
                        "dernieremodificationtravailremis", "ultimamodificacionentrega"})) {
    return known;
  }
  std::vector<size_t> bracketed;
  for (size_t column = 0; column < table.header.size(); ++column) {
    const std::string_view heading = trimmed(table.header[column]);
    if (heading.ends_with(')') || heading.ends_with("）")) bracketed.push_back(column);
  }
  return bracketed.size() == 2 ? std::optional(bracketed[0]) : std::nullopt;
}

/// Under a heading that we do not know, it shows by the dashes between its parts.
std::string statusIn(const Roster& worksheet, const CsvRow& row, std::optional<size_t> known,
                     size_t before) {
  if (known) return typedCell(row, known);
  for (size_t column = 0; column < before; ++column) {
    const bool ofPerson = std::ranges::count(worksheet.personColumns, column) > 0;
    if (!ofPerson && row.cells[column].find(" - ") != std::string::npos) return row.cells[column];
  }
  return "";
}

bool meansLate(const std::string& word) {
  return isAmong(word, {"late", "overdue", "spat", "verspatet", "retard", "retraso", "tarde",
                        "despues", "atraso", "atrasado", "ritardo", "laat", "sent", "opoznienia"});
}

/// Reads "Submitted for grading - 10 mins late - Extension granted until: Tuesday, 9 March ...".
HandIn handInByStatus(const std::string& status) {
  HandIn handIn;
  for (const std::string& part : split(replaceAll(status, " - ", "\n"), '\n')) {
    if (holdsDate(part)) {
      handIn.extendedUntil = trimmed(part);
    } else if (std::ranges::any_of(nameWords(part), meansLate)) {
      handIn.markedLate = true;
    }
  }
  // In any language, a status that tells of lateness says by how much.
  handIn.markedOnTime =
      !status.empty() && !handIn.markedLate && status.find_first_of("0123456789") == status.npos;
  return handIn;
}

/// A column with dates that may be the hand-in times, though its heading does not say so.
std::optional<size_t> unknownColumnOfDates(const CsvTable& table, std::optional<size_t> status) {
  const std::optional<size_t> graded = table.column({"lastmodifiedgrade"});
  for (size_t column = 0; column < graded.value_or(table.header.size()); ++column) {
    const auto hasTime = [&](const CsvRow& row) {
      return row.cells[column].find(':') != std::string::npos && holdsDate(row.cells[column]);
    };
    if (column != status && std::ranges::any_of(table.rows, hasTime)) return column;
  }
  return std::nullopt;
}

}  // namespace

void readWorksheetTimes(Roster& worksheet) {
  const CsvTable& table = worksheet.table;
  const auto status = table.column({"status", "statut", "estado", "estatus", "stato", "stan"});
  const std::optional<size_t> submitted = handInColumn(table);
  const auto unknown = submitted ? std::nullopt : unknownColumnOfDates(table, status);
  std::vector<std::string> times;
  for (const CsvRow& row : table.rows) times.push_back(typedCell(row, submitted));
  times = withDatesRewritten(std::move(times));

  for (RosterEntry& entry : worksheet.entries) {
    const CsvRow& row = table.rows[entry.row];
    HandIn& handIn = entry.handIn =
        handInByStatus(statusIn(worksheet, row, status, submitted.value_or(row.cells.size())));
    handIn.source = fmt::format("the worksheet, line {}", row.line);
    if (times[entry.row] != "-") handIn.written = times[entry.row];
    // With its heading after it, the cell is no time that can be read, and so the work is held.
    if (unknown)
      handIn.written = fmt::format("{} (under {})", row.cells[*unknown], table.header[*unknown]);
    // A row without a time is about no work, so it says nothing of work that came another way.
    if (handIn.written.empty()) handIn.markedOnTime = false;
  }
}

}  // namespace hangjury
