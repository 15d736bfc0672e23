#include "properties/games/plan.h"

#include <algorithm>

namespace hangjury {
namespace {

/// Spreads both sources evenly, so that a run cut short has still seen a fair share of each.
std::vector<Trial> interleaved(std::vector<Trial> many, std::vector<Trial> few) {
  // A prime stride visits every game once, and scatters the orderly ones.
  constexpr size_t kStride = 1'000'003;
  std::vector<Trial> trials;
  trials.reserve(many.size() + few.size());
  size_t taken = 0;
  for (size_t i = 0; i < many.size(); ++i) {
    trials.push_back(std::move(many[i * kStride % many.size()]));
    while (taken * many.size() < (i + 1) * few.size()) trials.push_back(std::move(few[taken++]));
  }
  return trials;
}

}  // namespace

Plan makePlan(uint64_t seed, bool thorough) {
  Plan plan{coreTrials(), cornerTrials(), largeTrials(seed), thorough};
  std::ranges::move(interleaved(exhaustiveTrials(thorough),
                                interleaved(randomTrials(seed, thorough ? 12'000 : 1'000),
                                            everyLengthTrials(seed))),
                    std::back_inserter(plan.later));
  return plan;
}

}  // namespace hangjury
