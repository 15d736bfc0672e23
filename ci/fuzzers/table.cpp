// Any bytes are an InputError, or a table whose rows are as wide as its header.

#include "ci/fuzzers/require.h"
#include "harness/intake/roster/csv_table.h"
#include "reference/support/input_error.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  CsvTable table;
  try {
    table = parseCsv({data, size}, "table", {{"student", "id"}, {"points"}});
  } catch (const InputError&) {
    return 0;
  }
  for (const CsvRow& row : table.rows) {
    require(row.cells.size() == table.header.size());
    require(parsePoints(typedCell(row, table.column({"points"}))).value_or(0) >= 0);
  }
  return 0;
}
