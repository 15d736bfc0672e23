// Any text is cut into tokens that join to the same text, and is searched for JUnit tests.

#include <string>

#include "ci/fuzzers/require.h"
#include "harness/intake/code/tokens.h"
#include "harness/languages/junit/test_methods.h"
#include "reference/support/input_error.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  const std::string text(data, size);
  for (const char* language : {"java", "cpp", "python"}) {
    std::string joined;
    for (const Token& token : tokenize(text, language)) joined += token.text;
    require(joined == text);
  }
  try {
    for (const TestMethod& test : testMethodsIn({{"GameTest.java", text}})) {
      require(text.find(test.name) != text.npos);
    }
  } catch (const InputError&) {
    // The course is told what is wrong with its tests.
  }
  return 0;
}
