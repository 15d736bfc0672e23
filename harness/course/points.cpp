#include "harness/course/points.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangjury {

Hundredths toHundredths(double points) { return std::llround(points * 100); }

double toPoints(Hundredths hundredths) { return static_cast<double>(hundredths) / 100; }

std::string pointsText(double points) { return fmt::format("{}", toPoints(toHundredths(points))); }

std::vector<Hundredths> shareOut(Hundredths total, std::vector<Hundredths> weights) {
  if (weights.empty()) return {};
  if (std::ranges::max(weights) == 0) std::ranges::fill(weights, 1);
  const Hundredths sum = std::reduce(weights.begin(), weights.end());

  std::vector<Hundredths> shares;
  std::vector<Hundredths> remainders;
  for (const Hundredths weight : weights) {
    shares.push_back(total * weight / sum);
    remainders.push_back(total * weight % sum);
  }
  for (Hundredths left = total - std::reduce(shares.begin(), shares.end()); left > 0; --left) {
    const auto largest = std::ranges::max_element(remainders);
    ++shares[largest - remainders.begin()];
    *largest = -1;
  }
  return shares;
}

}  // namespace hangjury
