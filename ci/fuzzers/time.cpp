// Any text is no time, or one that begins with a real day, written as 2025-03-14.

#include "ci/fuzzers/require.h"
#include "harness/intake/course/written_time.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  const std::vector<std::string> cells = splitLines(decodeText({data, size}).text);
  require(withDatesRewritten(cells).size() == cells.size());
  for (const std::string& cell : cells) {
    const std::optional<std::string> time = parseWrittenTime(cell);
    if (!time) continue;
    const std::string day = time->substr(0, 10);
    require(parseWrittenTime(day) == day);
  }
  return 0;
}
