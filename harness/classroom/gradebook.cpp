#include "harness/classroom/gradebook.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "harness/course/points.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr auto kNewGradeColumn = "Hangman";

using Columns = std::vector<size_t>;

template <typename Test>
Columns headedSo(const Roster& roster, Columns columns, Test test) {
  std::erase_if(columns, [&](size_t column) { return !test(roster.table.header[column]); });
  return columns;
}

/// A number is matched whole, so that "HW 1" is not found in "HW 10 (7)" or "HW (15)".
bool headingMentions(const std::string& heading, const std::string& words) {
  const std::string key = csvColumnKey(words);
  std::string letters;
  for (const std::string& word : nameWords(heading)) {
    letters += word;
    if (letters.ends_with(key)) return true;
  }
  return key.find_first_of("0123456789") == key.npos && letters.find(key) != key.npos;
}

/// Canvas writes an assignment as "Evil Hangman (5501)".
bool isCanvasAssignment(std::string_view heading) {
  heading = trimmed(heading);
  const size_t open = heading.rfind('(');
  return open != heading.npos && heading.ends_with(')') && open + 2 < heading.size() &&
         heading.find_first_not_of("0123456789", open + 1) == heading.size() - 1;
}

/// All but those that say who a row is about, and the sums that Canvas works out itself.
Columns writableColumns(const Roster& roster) {
  Columns columns;
  for (size_t column = 0; column < roster.table.header.size(); ++column) {
    const std::string key = csvColumnKey(roster.table.header[column]);
    const bool sum = roster.kind == "Canvas" &&
                     (key.ends_with("score") || key.ends_with("points") || key.ends_with("grade"));
    if (!sum && std::ranges::count(roster.personColumns, column) == 0) columns.push_back(column);
  }
  return columns;
}

InputError askForColumn(const std::string& why, const Roster& roster, const Columns& candidates) {
  std::vector<std::string> headings;
  for (const size_t column : candidates)
    headings.push_back('"' + roster.table.header[column] + '"');
  return InputError(fmt::format("{}; choose with --column from: {}", printableLine(why),
                                shortened(printableLine(join(headings, ", ")), 2000)));
}

std::optional<size_t> namedColumn(const Roster& roster, const std::string& named) {
  const Columns all = writableColumns(roster);
  const auto isExact = [&](const std::string& heading) { return trimmed(heading) == named; };
  const auto isAlike = [&](const std::string& heading) {
    return csvColumnKey(heading) == csvColumnKey(named);
  };
  const auto mentions = [&](const std::string& heading) { return headingMentions(heading, named); };
  for (const Columns& found : {headedSo(roster, all, isExact), headedSo(roster, all, isAlike),
                               headedSo(roster, all, mentions)}) {
    if (found.size() == 1) return found[0];
    if (!found.empty())
      throw askForColumn("more than one column of the roster is called \"" + named + '"', roster,
                         found);
  }
  if (roster.kind == "plain" && !roster.table.column({csvColumnKey(named)})) return std::nullopt;
  throw askForColumn("no column for grades in the roster is called \"" + named + '"', roster, all);
}

/// Canvas writes "EX". A number in its place would make the assignment count again.
bool isExcused(const Roster& roster, const RosterEntry& entry, std::optional<size_t> column) {
  return isAmong(lowercased(typedCell(roster.table.rows[entry.row], column)),
                 {"ex", "excused", "exempt"});
}

/// A wrong guess would overwrite another assignment's grades. So would a "new" column with an
/// existing title, since Canvas matches by that too.
std::optional<size_t> obviousCanvasColumn(const Roster& roster) {
  const auto isBlank = [&](size_t column) {
    return std::ranges::all_of(roster.entries, [&](const RosterEntry& entry) {
      return typedCell(roster.table.rows[entry.row], column).empty() ||
             isExcused(roster, entry, column);
    });
  };
  const Columns writable = writableColumns(roster);
  const Columns all = headedSo(roster, writable, isCanvasAssignment);
  Columns candidates = headedSo(roster, writable, [](const std::string& heading) {
    return headingMentions(heading, kNewGradeColumn);
  });
  if (candidates.empty())
    return all.size() == 1 && isBlank(all[0]) ? std::optional(all[0]) : std::nullopt;
  // One that has grades already may be an earlier assignment, with this one under another title.
  if (candidates.size() == 1 && !isBlank(candidates[0])) {
    std::ranges::copy_if(all, std::back_inserter(candidates), isBlank);
  }
  if (candidates.size() == 1) return candidates[0];
  throw askForColumn("the grades could be for more than one assignment in the roster", roster,
                     candidates);
}

std::optional<size_t> obviousColumn(const Roster& roster) {
  if (roster.kind == "Canvas") return obviousCanvasColumn(roster);
  const bool moodle = roster.kind == "Moodle";
  const auto column = moodle ? roster.table.column({"grade", "bewertung", "note", "calificacion",
                                                    "valutazione", "cijfer", "nota", "ocena"})
                             : roster.table.column({csvColumnKey(kNewGradeColumn)});
  if (column) return namedColumn(roster, std::string(trimmed(roster.table.header[*column])));
  if (!moodle) return std::nullopt;
  throw askForColumn("the worksheet's column for grades was not recognised", roster,
                     writableColumns(roster));
}

/// As `parsePoints`, but a site may also write "1,000", "1,000.00" or "1.000,00".
std::optional<double> parseMaximum(const std::string& cell) {
  const size_t first = cell.find_first_of(".,");
  const bool grouped =
      first != cell.find_last_of(".,") ||
      (first != std::string::npos && cell[first] == ',' && cell.size() == first + 4);
  return parsePoints(grouped ? std::string(cell).erase(first, 1) : cell);
}

/// `20` for Blackboard's "HW 4 [Total Pts: 20 Score] |12345" and Brightspace's "HW 4 Points Grade
/// <Numeric MaxPoints:20>"; else empty.
std::string maximumInHeading(const std::string& heading) {
  const size_t label =
      std::min(lowercased(heading).rfind("[total pts:"), lowercased(heading).rfind("maxpoints:"));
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
  // Every row repeats it, so one cell that a spreadsheet has spoilt does no harm.
  for (const RosterEntry& entry : roster.entries) {
    if (parseMaximum(table.rows[entry.row].cells[column]))
      return table.rows[entry.row].cells[column];
  }
  return "";
}

}  // namespace

GradeColumn findGradeColumn(const Roster& roster, const std::string& named) {
  GradeColumn column{.heading = named.empty() ? kNewGradeColumn : named,
                     .index = named.empty() ? obviousColumn(roster) : namedColumn(roster, named)};
  if (!column.index) return column;
  column.heading = roster.table.header[*column.index];
  const std::string maximum = maximumCell(roster, *column.index);
  column.maximum = parseMaximum(maximum);
  const bool moodle = roster.kind == "Moodle";
  const bool mustStatePoints = moodle
                                   ? roster.table.column({"scale", "maximumgrade"}).has_value()
                                   : roster.pointsPossibleRow && isCanvasAssignment(column.heading);
  if (column.maximum == 0.0 || (mustStatePoints && !column.maximum)) {
    throw InputError(fmt::format(
        "the roster gives \"{}\" {} points possible, so no grade can be scaled to it. Set the "
        "assignment's points on the course site, then export the roster again",
        printableLine(column.heading), column.maximum ? "0" : "no"));
  }
  const size_t point = maximum.find_last_of(".,");
  column.decimalComma = moodle && point != maximum.npos && maximum[point] == ',';
  return column;
}

Gradebook fillGradebook(const Roster& roster, const std::string& named,
                        const std::map<size_t, double>& shares, double rubricTotal) {
  Gradebook book{roster, findGradeColumn(roster, named)};
  book.fullMarks = book.column.maximum.value_or(rubricTotal);
  for (const auto& [entry, share] : shares) {
    if (isExcused(roster, roster.entries[entry], book.column.index)) {
      book.excused.push_back(roster.entries[entry].person.name);
      continue;
    }
    // Moodle skips a grade above its maximum.
    const bool capped = share > 1 && roster.kind == "Moodle" && book.column.maximum;
    book.grades[entry] = capped ? book.fullMarks : share * book.fullMarks;
    if (!capped) continue;
    book.capped.push_back(fmt::format("{}: {} is written as {}", roster.entries[entry].person.name,
                                      pointsText(share * book.fullMarks),
                                      pointsText(book.fullMarks)));
  }
  return book;
}

}  // namespace hangjury
