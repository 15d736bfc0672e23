// Any bytes are a bounded answer or a ProtocolError, and any bytes survive being a field.

#include "ci/fuzzers/require.h"
#include "harness/languages/protocol.h"
#include "harness/languages/wire.h"
#include "reference/support/strings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  const std::string bytes(data, size);
  std::string escaped = "text";
  appendField(escaped, bytes);
  require(escaped.find('\n') == std::string::npos && splitFields(escaped) == Words{"text", bytes});

  for (const Result expected : {Result::Text, Result::Items, Result::Done, Result::Number}) {
    Outcome outcome;
    try {
      for (const std::string& line : splitLines(bytes)) {
        if (readReplyLine(line, expected, outcome)) break;
      }
    } catch (const ProtocolError& error) {
      requireSafeToShow(error.what());
    }
    require(!outcome.endedTheRun() && outcome.printed.size() <= 1000);
    for (const Frame& frame : outcome.frames) requireSafeToShow(frame.file);
  }
  return 0;
}
