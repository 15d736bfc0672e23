// Any line of a classic game gives counts that lie within it.

#include "ci/fuzzers/require.h"
#include "properties/classic/exercises/counts.h"
#include "reference/classic/data.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"

/// In place of the copy that the build embeds.
hangjury::EmbeddedFiles hangjury::classicData() {
  static const std::string english = readFile("reference/classic/wording/en.txt");
  static const EmbeddedFile file{"wording/en.txt", english};
  return {&file, 1};
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  static const classic::Wording wording;
  const std::u32string line = codePoints(decodeText({data, size}).text);
  for (const classic::Count& count : classic::countsOn(line, wording)) {
    require(count.before.size() + count.after.size() < line.size());
  }
  return 0;
}
