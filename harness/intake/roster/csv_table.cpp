#include "harness/intake/roster/csv_table.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "harness/intake/course/person.h"
#include "harness/intake/files/file_content.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostCsvColumns = 2'000;
constexpr size_t kMostCsvCells = 5'000'000;
constexpr size_t kHeaderWithinRows = 30;

size_t filledCells(const CsvRow& row) {
  return std::ranges::count_if(row.cells,
                               [](const std::string& cell) { return !trimmed(cell).empty(); });
}

class CsvSplitter {
 public:
  CsvSplitter(std::string_view text, char delimiter) {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, delimiter);
    csv_set_blk_size(&parser_, 65536);
    // A line at a time, since libcsv does not count them.
    for (size_t line = 1; !text.empty() && !tooLarge; ++line) {
      const size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
      if (row_.line == 0 && !trimmed(text.substr(0, length)).empty()) row_.line = line;
      rowText_ += text.substr(0, length);
      csv_parse(&parser_, text.data(), length, endCell, endRow, this);
      text.remove_prefix(length);
    }
    csv_parse(&parser_, "\n", 1, endCell, endRow, this);
    if (strayQuoteLine == 0) strayQuoteLine = row_.line;
  }
  CsvSplitter(const CsvSplitter&) = delete;
  CsvSplitter& operator=(const CsvSplitter&) = delete;
  ~CsvSplitter() { csv_free(&parser_); }

  std::vector<CsvRow> rows;
  size_t strayQuoteLine = 0;  ///< Of the first row with a quote that is not properly closed.
  bool tooLarge = false;

 private:
  static void endCell(void* bytes, size_t size, void* self) {
    auto& splitter = *static_cast<CsvSplitter*>(self);
    splitter.tooLarge |= splitter.row_.cells.size() == kMostCsvColumns;
    if (!splitter.tooLarge)
      splitter.row_.cells.emplace_back(size > 0 ? static_cast<char*>(bytes) : "", size);
  }

  static void endRow(int /*terminator*/, void* self) {
    auto& splitter = *static_cast<CsvSplitter*>(self);
    CsvRow row = std::exchange(splitter.row_, {});
    const std::string text = std::exchange(splitter.rowText_, "");
    // libcsv forgives a quote out of place. Across lines, that would join several rows into one.
    const auto joinsRows = [&](const std::string& cell) {
      return cell.find('\n') != cell.npos &&
             text.find('"' + replaceAll(cell, "\"", "\"\"") + '"') == text.npos;
    };
    if (splitter.strayQuoteLine == 0 && std::ranges::any_of(row.cells, joinsRows)) {
      splitter.strayQuoteLine = row.line;
    }
    // A spreadsheet may save a million empty rows, which take no room and so do not count.
    if (filledCells(row) == 0) return;
    splitter.cells_ += row.cells.size();
    splitter.tooLarge |= splitter.cells_ > kMostCsvCells;
    splitter.rows.push_back(std::move(row));
  }

  csv_parser parser_{};
  CsvRow row_;
  std::string rowText_;
  size_t cells_ = 0;
};

struct CsvShape {
  char delimiter = ',';
  size_t headerRow = 0;
};

/// Known columns decide; failing those, the row that is fullest and as wide as most below it.
CsvShape guessShape(std::string_view text, const std::vector<CsvKeys>& knownKeys) {
  std::set<std::string_view> keys;
  for (const CsvKeys& ofOneFact : knownKeys) keys.insert(ofOneFact.begin(), ofOneFact.end());
  const auto isKnown = [&](const std::string& key) { return keys.contains(key); };
  CsvShape best;
  std::tuple<size_t, size_t, size_t> bestScore;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const std::vector<CsvRow> rows = CsvSplitter(text.substr(0, 200'000), delimiter).rows;
    for (size_t i = 0; i < std::min(rows.size(), kHeaderWithinRows); ++i) {
      const std::vector<std::string>& cells = rows[i].cells;
      const size_t known = std::ranges::count_if(cells, isKnown, csvColumnKey);
      const size_t alike = std::count_if(rows.begin() + i, rows.end(), [&](const CsvRow& row) {
        return row.cells.size() == cells.size();
      });
      const std::tuple score(known, known > 0 || filledCells(rows[i]) > 1 ? alike : 0,
                             cells.size());
      if (score > bestScore) std::tie(bestScore, best) = std::pair(score, CsvShape{delimiter, i});
    }
  }
  return best;
}

}  // namespace

std::optional<size_t> CsvTable::column(const CsvKeys& keys) const {
  for (const std::string_view key : keys) {
    const auto found = std::ranges::find(header, key, csvColumnKey);
    if (found != header.end()) return found - header.begin();
  }
  return std::nullopt;
}

std::string csvColumnKey(std::string_view heading) { return join(nameWords(heading), ""); }

CsvTable parseCsv(std::string_view bytes, std::string_view source,
                  const std::vector<CsvKeys>& known) {
  const auto refuse = [&](std::string_view why) {
    return InputError(fmt::format("{} {}", printableLine(source), why));
  };
  if (!nonTextKind(bytes).empty())
    throw refuse(
        "is not a CSV file; in a spreadsheet, save it as CSV. If it is text, save it as UTF-8");
  std::string text = decodeText(bytes).text;
  if (text.starts_with("sep=")) text.erase(0, text.find('\n'));

  const CsvShape shape = guessShape(text, known);
  CsvSplitter splitter(text, shape.delimiter);
  std::vector<CsvRow>& rows = splitter.rows;
  if (splitter.strayQuoteLine > 0 && !splitter.tooLarge) {
    throw refuse(fmt::format(
        "has a quote that is never closed, on line {}; close it, and write a quote inside "
        "quotes twice",
        splitter.strayQuoteLine));
  }
  if (splitter.tooLarge ||
      (!rows.empty() && rows.size() * rows[shape.headerRow].cells.size() > kMostCsvCells)) {
    throw refuse(
        fmt::format("is past the limit of {} columns or {} cells", kMostCsvColumns, kMostCsvCells));
  }
  if (rows.empty()) throw refuse("is empty");
  CsvTable table{.header = rows[shape.headerRow].cells, .delimiter = shape.delimiter};
  for (CsvRow& row : std::span(rows).subspan(shape.headerRow + 1)) {
    if (row.cells == table.header) continue;
    const size_t filled = filledCells(row);
    row.cells.resize(table.header.size());
    if (filledCells(row) < filled) {
      throw refuse(fmt::format(
          "has more cells on line {} than its header has; put quotes round a cell that holds '{}'",
          row.line, printableLine({&shape.delimiter, 1})));
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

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
