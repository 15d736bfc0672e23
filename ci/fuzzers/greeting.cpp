// Any bytes are a greeting that is safe to show, or a ProtocolError.

#include "ci/fuzzers/require.h"
#include "harness/languages/protocol.h"
#include "reference/support/strings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  Greeting greeting;
  try {
    for (const std::string& line : splitLines({data, size})) {
      if (readGreetingLine(line, greeting)) break;
    }
  } catch (const ProtocolError& error) {
    requireSafeToShow(error.what());
  }
  for (const InterfaceProblem& problem : greeting.problems) requireSafeToShow(problem.text);
  for (const auto& [key, text] : greeting.spellings) requireSafeToShow(text);
  for (const auto& [method, frame] : greeting.declarations) requireSafeToShow(frame.file);
  return 0;
}
