// Any text is no time, or one that reads the same again in the form that it is given in.

#include "ci/fuzzers/require.h"
#include "harness/intake/course/written_time.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  const std::vector<std::string> cells = splitLines(decodeText({data, size}).text);
  require(withDatesRewritten(cells).size() == cells.size());
  for (const std::string& cell : cells) {
    if (const auto time = parseWrittenTime(cell)) require(parseWrittenTime(*time) == time);
  }
  return 0;
}
