#pragma once

#include <vector>

#include "harness/cli/subcommand.h"
#include "harness/grading/options.h"
#include "harness/intake/intake.h"
#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// The options that say how submissions are found and judged.
struct GradingFlags {
  /// Those of `check` and `grade`.
  std::vector<Option> options();

  /// Only --rubric, --language and --command, for commands that run a submission without grading
  /// it.
  std::vector<Option> runningOptions();

  /// See `settleOptions`.
  void settle();

  GradingOptions grading;
  IntakeOptions intake;
};

/// Says on standard error which layers that matter are missing.
void warnOfMissingLayers(const Sandbox& sandbox);

}  // namespace hangjury
