// Any text is cut into tokens that join to the same text.

#include <string>

#include "ci/fuzzers/require.h"
#include "harness/intake/code/tokens.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  const std::string text(data, size);
  for (const char* language : {"java", "cpp", "python"}) {
    std::string joined;
    for (const Token& token : tokenize(text, language)) joined += token.text;
    require(joined == text);
  }
  return 0;
}
