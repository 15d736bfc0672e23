#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

struct CsvRow {
  size_t line = 0;                 ///< Where it starts in the file, from 1.
  std::vector<std::string> cells;  ///< Valid UTF-8, but not `printable`.
};

/// The `csvColumnKey`s that one fact goes by, the most telling first.
using CsvKeys = std::vector<std::string_view>;

struct CsvTable {
  std::vector<std::string> header;
  std::vector<CsvRow> rows;  ///< Those below the header that hold anything; each as wide as it.
  char delimiter = ',';

  /// The column whose `csvColumnKey` is the earliest of `keys` that any column has.
  std::optional<size_t> column(const CsvKeys& keys) const;
};

/// A heading without case, accents, spaces and punctuation: `sisuserid` for "SIS User ID".
std::string csvColumnKey(std::string_view heading);

/// Reads a table as spreadsheets save it: in any usual encoding, with commas, semicolons, tabs or
/// bars, perhaps below title rows. The header is the row near the top with the most known columns.
/// Throws InputError, naming `source`, if the bytes are no table, a quote is never closed or a
/// row is wider than the header.
CsvTable parseCsv(std::string_view bytes, std::string_view source,
                  const std::vector<CsvKeys>& known);

/// A cell without padding, or the marks by which spreadsheets keep a number as text.
std::string typedCell(const CsvRow& row, std::optional<size_t> column);

/// Points as people type them in a spreadsheet: "7", "7.5" or "7,50". Nothing for any other text,
/// such as a sign, or "1,000", which countries read differently.
std::optional<double> parsePoints(std::string_view text);

}  // namespace hangjury
