#include "harness/reports/html/class_charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "harness/reports/html/exhibit.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/points.h"

namespace hangjury {
namespace {

constexpr size_t kHistogramBars = 11;

std::string toOneDecimal(double number) { return pointsText(std::round(number * 10) / 10); }

View passRateView(const CheckTally& check) {
  const size_t all = check.passed + check.failed + check.blocked;
  const auto length = [&](size_t part) {
    return barLength(static_cast<double>(part), static_cast<double>(all));
  };
  // Rounded down, so that 100% means everybody.
  return {{"id", check.id},
          {"title", check.title},
          {"rate", fmt::format("{}%", 100 * check.passed / all)},
          {"passLength", length(check.passed)},
          {"failLength", length(check.failed)},
          {"counts", fmt::format("{} pass, {} fail, {} blocked", withThousands(check.passed),
                                 withThousands(check.failed), withThousands(check.blocked))}};
}

}  // namespace

size_t histogramBarOf(double percent) {
  return static_cast<size_t>(std::clamp(percent, 0.0, 100.0) / 10);
}

View scoreFigures(const ClassTally& tally) {
  std::vector<double> percents;
  std::array<size_t, kHistogramBars> counts{};
  for (const StudentLine& student : tally.students) {
    if (const std::optional<double> percent = student.percent()) {
      percents.push_back(*percent);
      ++counts.at(histogramBarOf(*percent));
    }
  }
  if (percents.empty()) return {};
  std::ranges::sort(percents);
  const size_t size = percents.size();
  const double sum = std::accumulate(percents.begin(), percents.end(), 0.0);

  Views bars;
  const auto tallest = static_cast<double>(std::ranges::max(counts));
  for (size_t bar = 0; bar < kHistogramBars; ++bar) {
    const bool full = bar + 1 == kHistogramBars;
    const auto count = static_cast<double>(counts.at(bar));
    // The tallest bar leaves room for its count, and one student among thousands still shows.
    const double height = count == 0 ? 0 : std::max(1.0, 86 * count / tallest);
    bars.push_back({{"bar", std::to_string(bar)},
                    {"from", std::to_string(10 * bar)},
                    {"range", full ? "100%" : fmt::format("{}\u2013{}%", 10 * bar, 10 * bar + 9)},
                    {"full", full},
                    {"count", count == 0 ? "" : withThousands(counts.at(bar))},
                    {"top", barLength(100 - height, 100)}});
  }
  return {{"scored", withThousands(size)},
          {"median", toOneDecimal((percents[(size - 1) / 2] + percents[size / 2]) / 2)},
          {"mean", toOneDecimal(sum / static_cast<double>(size))},
          {"fullMarks", withThousands(counts.back())},
          {"bars", std::move(bars)}};
}

Views passRateViews(const ClassTally& tally) {
  Views groups;
  for (const std::string_view group : kCheckGroups) {
    Views checks;
    for (const CheckTally& check : tally.checks) {
      if (check.group == group) checks.push_back(passRateView(check));
    }
    if (checks.empty()) continue;
    groups.push_back({{"group", group}, {"checks", std::move(checks)}});
  }
  return groups;
}

}  // namespace hangjury
