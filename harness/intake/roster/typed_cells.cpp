#include "harness/intake/roster/typed_cells.h"

#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury {

std::string typedCell(const CsvRow& row, std::optional<size_t> column) {
  if (!column) return "";
  std::string cell(trimmed(replaceAll(row.cells[*column], "\u00A0", " ")));
  if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"')) {
    cell = cell.substr(2, cell.size() - 3);
  }
  const bool number = cell.size() > 1 && cell.find_first_not_of("0123456789.,", 1) == cell.npos;
  return number && cell[0] == '\'' ? cell.substr(1) : cell;
}

std::optional<double> parsePoints(std::string_view text) {
  constexpr double kMostPoints = 1e6;
  text = trimmed(text);
  if (text.empty() || text.find_first_not_of("0123456789.,") != text.npos) return std::nullopt;
  const size_t comma = text.find(',');
  if (comma != text.npos && text.size() - comma == 4) return std::nullopt;
  const std::optional<double> points = parseNumber<double>(replaceAll(text, ",", "."));
  return points && *points <= kMostPoints ? points : std::nullopt;
}

}  // namespace hangjury
