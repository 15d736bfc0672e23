// Whether one run passes, which is what the exit status of `check` tells a CI job.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// With neither member, every check with points must pass. With both, both must be met.
struct PassPolicy {
  std::optional<double> minScorePercent;
  std::optional<Scorecard> baseline;  ///< Its known failures do not fail a run.
};

struct Ruling {
  bool passes = false;
  std::vector<std::string> remarks;  ///< For whoever set the policy.
};

/// Hidden checks have no say. Work that had to be mended never passes.
Ruling rulingOn(const Scorecard& whole, const PassPolicy& policy);

/// `card`, compared with `baseline`. A failure is known only if the baseline tried that check and
/// it did not pass. Any other failure is new, and a known failure that now passes is fixed.
Scorecard withNovelty(Scorecard card, const Scorecard& baseline);

}  // namespace hangjury
