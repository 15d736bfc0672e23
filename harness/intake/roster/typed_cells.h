#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/intake/roster/csv_table.h"

namespace hangjury {

/// A cell without padding, or the marks by which spreadsheets keep a number as text.
std::string typedCell(const CsvRow& row, std::optional<size_t> column);

/// Points as people type them in a spreadsheet: "7", "7.5" or "7,50". Nothing for any other text,
/// such as a sign, or "1,000", which countries read differently.
std::optional<double> parsePoints(std::string_view text);

}  // namespace hangjury
