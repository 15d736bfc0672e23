#include "harness/reports/class/grades_table.h"

#include <algorithm>

#include "harness/reports/class/csv_text.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/points.h"

namespace hangjury {

void GradesTable::add(const GradesRow& row, const Scorecard& card) {
  const auto text = [](std::optional<double> points) { return points ? pointsText(*points) : ""; };
  const bool scored = card.status != Grading::GraderError;
  std::vector<std::string> cells{row.id,
                                 row.name,
                                 spelling(card.status),
                                 !row.late   ? ""
                                 : *row.late ? "yes"
                                             : "no",
                                 scored ? pointsText(card.score) : "",
                                 pointsText(card.maxScore),
                                 text(row.finalScore),
                                 text(row.grade),
                                 card.assignment,
                                 card.language};
  const size_t fixed = cells.size();
  cells.resize(fixed + checks_.size());
  for (const ScoredCheck& check : card.checks) {
    if (check.status == Status::Skipped) continue;
    const size_t column = std::ranges::find(checks_, check.id) - checks_.begin();
    if (column == checks_.size()) {
      checks_.push_back(check.id);
      cells.emplace_back();
    }
    if (scored) cells[fixed + column] = pointsText(check.score);
  }
  lines_.emplace_back(csvLine(cells), checks_.size());
}

std::string GradesTable::render() const {
  std::vector<std::string> header{"id",        "name",        "status", "late",       "score",
                                  "max_score", "final_score", "grade",  "assignment", "language"};
  header.insert(header.end(), checks_.begin(), checks_.end());
  std::string text = csvLine(header);
  for (auto [line, known] : lines_) {
    text += line.insert(line.rfind('\r'), checks_.size() - known, ',');
  }
  // Excel takes a file for UTF-8 only by its byte-order mark.
  const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return ascii ? text : "\uFEFF" + text;
}

}  // namespace hangjury
