#include "harness/reports/html/grammar.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

TEST(Grammar, PutsTheVerbsOfAMistakeInTheSingular) {
  const std::pair<const char*, const char*> pairs[] = {
      {"keep the last of tied families", "keeps the last of tied families"},
      {"do not test or keep the length", "does not test or keep the length"},
      {"have not begun", "has not begun"},
      {"never charge for a miss", "never charges for a miss"},
      {"always return 0", "always returns 0"},
      {"crash in the pattern method", "crashes in the pattern method"},
      {"mix up the colours", "mixes up the colours"},
      {"play the same secret", "plays the same secret"},
      {"copy or wrap both sets", "copies or wraps both sets"},
      {"keep longer or shorter words", "keeps longer or shorter words"},
      {"close standard input and read from it", "closes standard input and reads from it"},
      {"", ""}};
  for (const auto& [plural, singular] : pairs) EXPECT_EQ(inTheSingular(plural), singular);
}

}  // namespace
}  // namespace hangjury
