// Any bytes are an InputError, or a log whose game can be played and whose lines read the same
// again.

#include "ci/fuzzers/require.h"
#include "golden/log.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  const std::string text = decodeText({data, size}).text;
  Log log;
  try {
    log = parseLog("log", text);
  } catch (const InputError& error) {
    requireSafeToShow(error.what());
    return 0;
  }
  require(looksLikeLog(text) && log.game.setup.length >= 1 && log.game.setup.max >= 0);
  require(!consoleScenario(log.game).calls.empty());
  const Log again = parseLog("log", join(log.lines, "\n"));
  require(again.game.typed == log.game.typed && again.game.greeting == log.game.greeting);
  return 0;
}
