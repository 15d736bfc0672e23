// Any text is a member that is written and read back unchanged, or an InputError.

#include "ci/fuzzers/require.h"
#include "reference/api.h"
#include "reference/support/input_error.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace hangjury;
  Member member;
  try {
    member = parseMember("guess", {data, size});
  } catch (const InputError&) {
    return 0;
  }
  require(parseMember("guess", signatureOf(member)) == member);
  return 0;
}
