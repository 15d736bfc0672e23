#pragma once

#include <functional>

#include "properties/evil/test_case.h"

namespace hangjury::evil {

/// Gives one simpler case after another, without the first `skipped` of them: fewer words, guesses
/// and letters, and letters nearer to `a`. One that the course cannot play is given as the
/// original.
std::function<std::optional<TestCase>()> smallerCases(const TestCase& original, size_t skipped,
                                                      const PreparedRules& rules);

/// One, and one more for each 25 words; but 0 for a case that is the same, has more letters, or is
/// more of a corner case.
size_t costOfTrying(const TestCase& smaller, const TestCase& original);

}  // namespace hangjury::evil
