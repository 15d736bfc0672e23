#include "harness/reports/class/marking_sheets.h"

#include <fmt/format.h>

#include <map>

#include "harness/course/points.h"
#include "harness/reports/class/csv_reports.h"
#include "reference/support/disk.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

void MarkingSheets::add(const StudentResult& result) {
  if (result.grade.totalGiven || result.partner) return;
  const std::string stem =
      shortened(join(nameWords("marking " + result.student.section), "-"), 100);
  for (const ManualItem& item : result.card.manual) {
    std::vector<std::string> deductions;
    for (const Deduction& one : item.deductions) {
      deductions.push_back(fmt::format("{} (-{})", one.name, pointsText(one.points)));
    }
    rows_.push_back({stem,
                     {result.student.id, item.id},
                     csvLine({result.student.id, item.id, "", "", "", pointsText(item.points),
                              result.student.person.name, join(deductions, " ")})});
  }
}

std::vector<std::string> MarkingSheets::write(
    const std::filesystem::path& folder,
    const std::set<std::pair<std::string, std::string>>& onSheets) const {
  std::map<std::string, std::string> sheets;
  for (const Row& row : rows_) {
    if (!onSheets.contains(row.studentAndItem)) sheets[row.sheet] += row.line;
  }
  const std::string header =
      csvLine({"student", "check", "points", "comment", "by", "out of", "full name", "deductions"});
  std::vector<std::string> paths;
  for (const auto& [stem, rows] : sheets) {
    std::filesystem::path path = folder / (stem + ".csv");
    for (int copy = 2; exists(path); ++copy) path = folder / fmt::format("{}.{}.csv", stem, copy);
    writeFile(path, forSpreadsheets(header + rows));
    paths.push_back(path);
  }
  return paths;
}

}  // namespace hangjury
