#pragma once

#include <functional>

#include "properties/trial.h"

namespace hangjury {

/// A trial that still fails, and that no single simplification improves: fewer words, guesses and
/// letters, and letters nearer to `a`. Playing stops when `budget` is spent; a trial costs one, and
/// one more for each 25 of its words.
Trial shrink(const Trial& failing, size_t budget, const std::function<bool(const Trial&)>& fails);

}  // namespace hangjury
