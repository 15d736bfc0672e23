#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>

namespace hangjury::engine {

/// A way for a submission's process to be lost.
enum class Breakdown { Hang, Crash, Exit };

struct RestartLimit {
  int inAll;
  int ofOneCause;
};

struct RestartLimits {
  RestartLimit hangs;
  RestartLimit crashes;
  RestartLimit exits;
};

/// Makes a hang or crash cost only what it prevents. A game names the cause of each, such as a
/// letter or a method, and leaves a cause out of later games once it has reached its limit.
class Restarts {
 public:
  explicit Restarts(const RestartLimits& limits)
      : limits_{limits.hangs, limits.crashes, limits.exits} {}

  void count(Breakdown breakdown, const std::string& cause) {
    ++totals_[static_cast<size_t>(breakdown)];
    ++byCause_[cause][static_cast<size_t>(breakdown)];
  }

  bool any() const { return !byCause_.empty(); }
  int hangs() const { return totals_[static_cast<size_t>(Breakdown::Hang)]; }

  bool avoids(const std::string& cause) const {
    const auto counts = byCause_.find(cause);
    return counts != byCause_.end() && reach(counts->second, &RestartLimit::ofOneCause);
  }

  /// How many breakdowns had a cause whose name starts so.
  int countOf(const std::string& prefix) const {
    int count = 0;
    for (const auto& [cause, counts] : byCause_) {
      if (cause.starts_with(prefix)) count += counts[0] + counts[1] + counts[2];
    }
    return count;
  }

  /// Whether the submission has been restarted as often as it may be.
  bool exhausted() const { return reach(totals_, &RestartLimit::inAll); }

 private:
  using Counts = std::array<int, 3>;

  bool reach(const Counts& counts, int RestartLimit::*limit) const {
    return !std::ranges::equal(counts, limits_, std::less(), {}, limit);
  }

  std::array<RestartLimit, 3> limits_;  ///< By `Breakdown`, as `Counts` are.
  Counts totals_{};
  std::map<std::string, Counts> byCause_;
};

}  // namespace hangjury::engine
