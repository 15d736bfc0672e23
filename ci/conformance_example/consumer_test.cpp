#include <harness/conformance/conformance.h>

#include "HangmanManager.h"

using namespace hangjury;

template <>
struct hangjury::ConformanceTraits<bitmask::HangmanManager> {
  static ConformanceOptions options() {
    return {.seed = 7, .contract = {.separator = " "}, .thorough = false};
  }
  static auto make(const Words& dictionary, int length, int max) {
    return std::make_unique<bitmask::HangmanManager>(dictionary, length, max);
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(Bitmask, HangmanConformance, bitmask::HangmanManager);
