#include <harness/conformance/conformance.h>

#include "HangmanManager.h"

INSTANTIATE_TYPED_TEST_SUITE_P(Bitmask, HangmanConformance, bitmask::HangmanManager);
