#include "harness/reports/class/csv_text.h"

#include <algorithm>
#include <iterator>
#include <string_view>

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

}  // namespace

std::string csvLine(const std::vector<std::string>& cells) {
  std::vector<std::string> written;
  std::ranges::transform(cells, std::back_inserter(written), csvCell);
  return join(written, ",") + "\r\n";
}

}  // namespace hangjury
