#include "reference/support/nearest.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// How many letters must be added, dropped, replaced or swapped with the next.
size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<size_t> above;
  for (size_t i = 0; i < from.size(); ++i) {
    const std::vector<size_t> twoAbove = std::exchange(above, row);
    ++row[0];
    for (size_t j = 0; j < to.size(); ++j) {
      row[j + 1] = std::min({above[j] + (from[i] == to[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1});
      const bool swapped = i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j];
      if (swapped) row[j + 1] = std::min(row[j + 1], twoAbove[j - 1] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string foldedName(std::string_view name) {
  std::string folded = lowercased(name);
  std::erase_if(folded, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return folded;
}

bool isNearMiss(std::string_view found, std::string_view wanted) {
  const auto bare = [](std::string_view name) {
    const std::string folded = foldedName(name.substr(0, 200));
    return folded.starts_with("get") ? folded.substr(3) : folded;
  };
  const std::string one = bare(found);
  const std::string other = bare(wanted);
  return one == other + "guess" || editDistance(one, other) <= (other.size() < 7 ? 1U : 2U);
}

std::string nearest(std::string_view typed, const std::vector<std::string>& candidates) {
  const std::string wanted = lowercased(typed.substr(0, 200));
  const auto best = std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
    // A name cut short is nearer to its whole than to another short name.
    const std::string whole = lowercased(candidate);
    const size_t distance = editDistance(wanted, whole);
    return wanted.size() > 2 && whole.starts_with(wanted) ? std::min<size_t>(distance, 2)
                                                          : distance;
  });
  return best == candidates.end() ? "" : *best;
}

}  // namespace hangjury
