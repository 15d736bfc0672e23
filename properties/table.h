#pragma once

#include <functional>
#include <span>

#include "properties/budgets.h"
#include "properties/leave_out.h"

namespace hangjury {

/// Where trials are played: one implementation, under one contract and its budgets.
class Table {
 public:
  /// A reading of the clock, which may move as hangs are seen.
  using Deadline = std::function<double()>;

  /// `isolated` plays every scenario from a fresh state.
  Table(Implementation& implementation, Contract contract, const Budgets& budgets, bool isolated)
      : implementation_(implementation),
        contract_(std::move(contract)),
        budgets_(budgets),
        isolated_(isolated) {}

  /// Hands each trial to `onPlayed`, until that returns false, the deadline passes, or
  /// the submission has used up its restarts. Returns whether it got to the end.
  bool playAll(std::span<const Trial> trials, const Deadline& deadline,
               const std::function<bool(const SharedPlay&)>& onPlayed);

  /// Plays one trial again; its hangs and crashes do not count against the submission.
  SharedPlay replay(const Trial& trial, bool fresh, double untilClock);

  Implementation& implementation() { return implementation_; }
  const LeaveOut& leaveOut() const { return leaveOut_; }
  bool isolated() const { return isolated_; }

 private:
  void addScenarios(const Trial& trial, bool fresh, std::vector<Scenario>& scenarios) const;

  Implementation& implementation_;
  Contract contract_;
  Budgets budgets_;
  bool isolated_;
  LeaveOut leaveOut_;
};

}  // namespace hangjury
