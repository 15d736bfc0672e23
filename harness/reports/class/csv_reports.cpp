#include "harness/reports/class/csv_reports.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <string_view>

#include "harness/course/points.h"
#include "harness/scorecard/names.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool looksLikeFormula(std::string_view cell) {
  cell = trimmed(cell);
  // Moodle's "-" for a missing date, and negative numbers, must come back unchanged.
  if (cell.starts_with('-')) return cell.find_first_not_of("0123456789.", 1) != cell.npos;
  return cell.find_first_of("=+@") == 0;
}

std::string csvCell(const std::string& text) {
  std::string cell = (looksLikeFormula(text) ? "'" : "") + printable(text);
  if (cell.find_first_of(",;\"\t\n") == cell.npos) return cell;
  // Where the semicolon is the list separator, a spreadsheet starts a cell after one.
  for (const std::string sign : {"=", "+", "-", "@"})
    cell = replaceAll(cell, ";" + sign, "; " + sign);
  return '"' + replaceAll(cell, "\"", "\"\"") + '"';
}

std::string gradeCell(const Gradebook& book, double grade) {
  return replaceAll(pointsText(grade), ".", book.column.decimalComma ? "," : ".");
}

/// Only the columns that say who is meant, in the order Canvas demands, so no other grade changes.
std::string canvasGradebook(const Gradebook& book) {
  const auto& [roster, column, fullMarks, grades, capped, excused] = book;
  std::string text =
      csvLine({"Student", "ID", "SIS User ID", "SIS Login ID", "Section", column.heading});
  // This row sets the assignment's points, so for an existing one it only repeats the roster's.
  if (!column.index || column.maximum)
    text += csvLine({"Points Possible", "", "", "", "", pointsText(fullMarks)});
  for (const auto& [index, grade] : grades) {
    const Person& person = roster.entries[index].person;
    text += csvLine(
        {person.name, person.siteId, person.studentNumber, person.login,
         typedCell(roster.table.rows[roster.entries[index].row], roster.table.column({"section"})),
         gradeCell(book, grade)});
  }
  return text;
}

/// Moodle overwrites each comment with the worksheet's, even an empty one, unless the column is
/// left out. In any language, feedback follows the last column of dates, which "-" may stand for.
std::vector<size_t> moodleColumns(const Roster& roster, size_t grades) {
  const CsvTable& table = roster.table;
  const auto holdsDates = [&](size_t column) {
    return std::ranges::all_of(roster.entries, [&](const RosterEntry& entry) {
      const std::string cell = typedCell(table.rows[entry.row], column);
      return cell == "-" || std::ranges::count_if(nameWords(cell), isNumber) > 2;
    });
  };
  const bool english = table.column({"identifier"}) && table.column({"grade"});
  std::vector<size_t> columns;
  std::optional<size_t> upToDates;
  for (size_t column = 0; column < table.header.size(); ++column) {
    const std::string key = csvColumnKey(table.header[column]);
    const auto mentions = [&](const char* word) { return key.find(word) != key.npos; };
    if (column != grades &&
        std::ranges::any_of(std::array{"feedback", "omment", "oment"}, mentions))
      continue;
    columns.push_back(column);
    if (!english && column > grades && holdsDates(column)) upToDates = columns.size();
  }
  // Where a known heading was the last, nothing else need go.
  if (upToDates && columns.back() + 1 == table.header.size()) columns.resize(*upToDates);
  return columns;
}

}  // namespace

std::string csvLine(const std::vector<std::string>& cells) {
  std::vector<std::string> written;
  std::ranges::transform(cells, std::back_inserter(written), csvCell);
  return join(written, ",") + "\r\n";
}

void GradesTable::add(const StudentResult& result) {
  const bool absent = result.graded().student.absent();
  if (absent && result.grade.held()) return;
  const Scorecard& card = result.graded().card;
  const auto text = [](std::optional<double> points) { return points ? pointsText(*points) : ""; };
  const bool scored = !absent && card.status != Grading::GraderError;
  std::vector<std::string> cells{result.student.id,
                                 result.student.person.name,
                                 absent ? "not-handed-in" : spelling(card.status),
                                 !result.late   ? ""
                                 : *result.late ? "yes"
                                                : "no",
                                 scored ? pointsText(card.score) : "",
                                 pointsText(classMaximum(card)),
                                 text(result.grade.score),
                                 text(result.scaledScore),
                                 card.assignment,
                                 card.language};
  NamedCells further;
  const Grade& grade = result.grade;
  if (!result.student.section.empty()) further.emplace_back("section", result.student.section);
  if (const std::optional<Lateness>& lateness = grade.lateness; lateness && !absent) {
    further.insert(further.end(),
                   {{"submitted", lateness->submitted ? isoText(*lateness->submitted) : ""},
                    {"days_late", lateness->known ? std::to_string(lateness->days) : ""},
                    {"late_penalty", grade.held() ? "" : pointsText(grade.latePenalty)}});
  }
  for (const ScoredCheck& check : card.checks) {
    if (check.status != Status::Skipped)
      further.emplace_back(check.id, scored ? pointsText(check.score) : "");
  }
  for (const ManualItem& item : card.manual) {
    const auto mark = std::ranges::find_if(
        grade.marks, [&](const Mark& one) { return one.check == item.id && one.points; });
    further.emplace_back(item.id, mark != grade.marks.end() ? text(mark->points)
                                  : grade.totalGiven        ? ""
                                                            : "pending");
  }
  if (result.partner) further.emplace_back("partner", grade.partner);
  if (!grade.decidedBy.empty()) further.emplace_back("decided_by", join(grade.decidedBy, ", "));
  addLine(std::move(cells), further);
}

void GradesTable::addLine(std::vector<std::string> cells, const NamedCells& further) {
  const size_t fixed = cells.size();
  for (const auto& [heading, cell] : further) {
    if (std::ranges::count(further_, heading) == 0) further_.push_back(heading);
  }
  cells.resize(fixed + further_.size());
  for (const auto& [heading, cell] : further) {
    cells[fixed + (std::ranges::find(further_, heading) - further_.begin())] = cell;
  }
  lines_.emplace_back(csvLine(cells), further_.size());
}

std::string GradesTable::render() const {
  std::vector<std::string> header{"id",        "name",        "status", "late",       "score",
                                  "max_score", "final_score", "grade",  "assignment", "language"};
  header.insert(header.end(), further_.begin(), further_.end());
  std::string text = csvLine(header);
  for (auto [line, known] : lines_) {
    text += line.insert(line.rfind('\r'), further_.size() - known, ',');
  }
  return forSpreadsheets(text);
}

std::string forSpreadsheets(const std::string& text) {
  const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return ascii ? text : "\uFEFF" + text;
}

std::string renderGradebook(const Gradebook& book) {
  const Roster& roster = book.roster;
  if (roster.kind == "Canvas") return canvasGradebook(book);
  const size_t width = roster.table.header.size();
  const size_t grades = book.column.index.value_or(width);
  std::vector<size_t> columns(std::max(width, grades + 1));
  std::iota(columns.begin(), columns.end(), 0);
  if (roster.kind == "Moodle") columns = moodleColumns(roster, grades);
  const auto line = [&](const std::vector<std::string>& row, const std::string& grade) {
    std::vector<std::string> cells;
    cells.reserve(columns.size());
    for (const size_t column : columns) cells.push_back(column == grades ? grade : row[column]);
    return csvLine(cells);
  };
  std::string text = line(roster.table.header, book.column.heading);
  for (const auto& [index, grade] : book.grades) {
    text += line(roster.table.rows[roster.entries[index].row].cells, gradeCell(book, grade));
  }
  return text;
}

}  // namespace hangjury
