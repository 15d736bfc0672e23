#include <harness/conformance/conformance.h>

#include "HangmanManager.h"

using namespace hangjury;

template <>
struct hangjury::ConformanceTraits<bitmask::HangmanManager> {
  static ConformanceOptions options() {
    return {.seed = 7, .contract = {TieRule::FirstPattern, " "}, .thorough = false};
  }
  static auto make(const Words& dictionary, int length, int max) {
    return std::make_unique<bitmask::HangmanManager>(dictionary, length, max);
  }
};

INSTANTIATE_TYPED_TEST_SUITE_P(Bitmask, HangmanConformance, bitmask::HangmanManager);

// Members are given by position, so that a new one anywhere but at the end is noticed.
TEST(InstalledHeaders, PlayAScenario) {
  InProcess<bitmask::HangmanManager> manager(ConformanceTraits<bitmask::HangmanManager>::make);
  const hangjury::Setup setup{dictionaryOf({"ab", "cd"}), 2, 1, Collection::Queue};
  const Trace trace = manager.play(
      {{setup}, {{Method::Construct}, {Method::Record, 'a', 0}, {Method::Words}}, true, 0.5, 60});
  ASSERT_EQ(trace.size(), 3U);
  EXPECT_EQ(trace[1].result, Result::Number);
  EXPECT_EQ(trace[1].number, 0);
  EXPECT_EQ(trace[2].items, Words{"cd"});
}

static_assert(isAccessor(Method::Guesses) && !isAccessor(Method::Record));
static_assert(static_cast<int>(Method::ClearDictionary) == 7);
static_assert(static_cast<int>(Collection::Queue) == 4);
static_assert(static_cast<int>(TieRule::Any) == 2);
