#include "harness/reports/class/grade_column.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/intake/roster/typed_cells.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr auto kNewGradeColumn = "Hangman";

template <typename Test>
std::vector<size_t> columnsWhere(const CsvTable& table, Test test) {
  std::vector<size_t> columns;
  for (size_t column = 0; column < table.header.size(); ++column) {
    if (test(table.header[column], column)) columns.push_back(column);
  }
  return columns;
}

bool headingMentions(const std::string& heading, const std::string& words) {
  return csvColumnKey(heading).find(csvColumnKey(words)) != std::string::npos;
}

/// Canvas writes an assignment as "Evil Hangman (5501)".
bool isCanvasAssignment(std::string_view heading) {
  heading = trimmed(heading);
  const size_t open = heading.rfind('(');
  return open != heading.npos && heading.ends_with(')') && open + 2 < heading.size() &&
         heading.find_first_not_of("0123456789", open + 1) == heading.size() - 1;
}

std::optional<size_t> namedColumn(const Roster& roster, const std::string& named) {
  const CsvTable& table = roster.table;
  if (const auto exact = table.column({csvColumnKey(named)})) return exact;
  const auto found = columnsWhere(
      table, [&](const std::string& heading, size_t) { return headingMentions(heading, named); });
  if (found.size() == 1) return found[0];
  if (roster.kind == "plain" && found.empty()) return std::nullopt;
  throw InputError(
      fmt::format("--column: {} column of the roster is called \"{}\"; did you mean \"{}\"?",
                  found.empty() ? "no" : "more than one", printableLine(named),
                  printableLine(nearest(named, table.header))));
}

/// A wrong guess would overwrite another assignment's grades, so it has to be plain.
std::optional<size_t> obviousCanvasColumn(const Roster& roster) {
  const CsvTable& table = roster.table;
  const auto all = columnsWhere(
      table, [](const std::string& heading, size_t) { return isCanvasAssignment(heading); });
  std::vector<size_t> named = all;
  std::erase_if(named,
                [&](size_t column) { return !headingMentions(table.header[column], "hangman"); });
  if (named.size() == 1) return named[0];
  const auto isBlank = [&](const RosterEntry& entry) {
    return trimmed(table.rows[entry.row].cells[all[0]]).empty();
  };
  if (all.size() == 1 && std::ranges::all_of(roster.entries, isBlank)) return all[0];
  return std::nullopt;
}

size_t moodleGradeColumn(const CsvTable& table) {
  const auto column = table.column(
      {"grade", "bewertung", "note", "calificacion", "valutazione", "cijfer", "nota", "ocena"});
  if (column) return *column;
  throw InputError("name the worksheet's column for grades with --column; its columns are: " +
                   shortened(printableLine(join(table.header, ", ")), 400));
}

/// As `parsePoints`, but a site may also write "1,000", "1,000.00" or "1.000,00".
std::optional<double> parseMaximum(const std::string& cell) {
  const size_t first = cell.find_first_of(".,");
  const bool grouped =
      first != cell.find_last_of(".,") ||
      (first != std::string::npos && cell[first] == ',' && cell.size() == first + 4);
  const auto points = parsePoints(grouped ? std::string(cell).erase(first, 1) : cell);
  return points > 0.0 ? points : std::nullopt;
}

/// `20` for Blackboard's "HW 4 [Total Pts: 20 Score] |12345"; else empty.
std::string maximumInHeading(const std::string& heading) {
  const size_t label = lowercased(heading).rfind("[total pts:");
  const size_t start = heading.find_first_of("0123456789]", label);
  if (start == heading.npos) return "";
  return heading.substr(start, heading.find_first_not_of("0123456789.,", start) - start);
}

std::string maximumCell(const Roster& roster, size_t grades) {
  const CsvTable& table = roster.table;
  if (roster.pointsPossibleRow) return table.rows[*roster.pointsPossibleRow].cells[grades];
  // In every language, Moodle's maximum follows the grade.
  const size_t column = table.column({"maximumgrade"}).value_or(grades + 1);
  if (roster.kind != "Moodle") return maximumInHeading(table.header[grades]);
  if (column >= table.header.size()) return "";
  return table.rows[roster.entries[0].row].cells[column];
}

}  // namespace

GradeColumn findGradeColumn(const Roster& roster, const std::string& named) {
  GradeColumn column{.heading = named.empty() ? kNewGradeColumn : named};
  if (!named.empty()) {
    column.index = namedColumn(roster, named);
  } else if (roster.kind == "Canvas") {
    column.index = obviousCanvasColumn(roster);
  } else if (roster.kind == "Moodle") {
    column.index = moodleGradeColumn(roster.table);
  } else {
    column.index = roster.table.column({csvColumnKey(kNewGradeColumn)});
  }
  if (!column.index) return column;
  column.heading = roster.table.header[*column.index];
  const std::string maximum = maximumCell(roster, *column.index);
  column.maximum = parseMaximum(maximum);
  column.capped = roster.kind == "Moodle" && column.maximum;
  const size_t point = maximum.find_last_of(".,");
  column.decimalComma = roster.kind == "Moodle" && point != maximum.npos && maximum[point] == ',';
  return column;
}

}  // namespace hangjury
