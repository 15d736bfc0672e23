#include "reference/support/nearest.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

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
