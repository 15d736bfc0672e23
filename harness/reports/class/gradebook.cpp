#include "harness/reports/class/gradebook.h"

#include <algorithm>

#include "harness/reports/class/csv_text.h"
#include "harness/scorecard/points.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Only the columns that say who is meant, in the order Canvas demands, so no other grade changes.
std::vector<std::string> canvasCells(const Roster& roster, const RosterEntry& entry) {
  const auto cell = [&](std::string_view key) {
    const auto column = roster.table.column({key});
    return column ? roster.table.rows[entry.row].cells[*column] : "";
  };
  const Person& person = entry.person;
  return {person.name, person.siteId, person.studentNumber, person.login, cell("section")};
}

}  // namespace

std::string renderGradebook(const Roster& roster, const GradeColumn& column,
                            const std::map<size_t, double>& shares, double rubricTotal) {
  const bool canvas = roster.kind == "Canvas";
  const double fullMarks = column.maximum.value_or(rubricTotal);
  const auto line = [&](std::vector<std::string> cells, const std::string& grade) {
    (canvas || !column.index ? cells.emplace_back() : cells[*column.index]) = grade;
    return csvLine(cells);
  };
  std::string text;
  if (canvas) {
    text = line({"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}, column.heading) +
           line({"Points Possible", "", "", "", ""}, pointsText(fullMarks));
  } else {
    text = line(roster.table.header, column.heading);
  }
  for (const auto& [index, share] : shares) {
    const RosterEntry& entry = roster.entries[index];
    const std::string grade =
        pointsText((column.capped ? std::min(share, 1.0) : share) * fullMarks);
    text += line(canvas ? canvasCells(roster, entry) : roster.table.rows[entry.row].cells,
                 column.decimalComma ? replaceAll(grade, ".", ",") : grade);
  }
  return text;
}

}  // namespace hangjury
