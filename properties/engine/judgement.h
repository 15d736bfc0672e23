#pragma once

#include <functional>
#include <string>
#include <vector>

#include "properties/engine/finding.h"

namespace hangjury {

/// Whether the user wants to know the outcome of a check.
using WantsCheck = std::function<bool(const std::string& id)>;

inline bool wantsEveryCheck(const std::string& /*id*/) { return true; }

/// What the engine makes of a submission's behavior.
struct Judgement {
  std::vector<Finding> findings;  ///< One for each behavior check.
  size_t games = 0;               ///< Not counting those played for shrinking.
  size_t gamesCutShort = 0;
  double overtime = 0;   ///< The seconds beyond the budgets that slow code was allowed.
  std::string notBegun;  ///< What shows that the work is not begun, if it is not.
  /// A rule was broken after many games, and no short run of games could break it again.
  bool failedOnlyAfterOthers = false;
  std::vector<std::string> notes;
};

}  // namespace hangjury
