#pragma once

#include <string>
#include <vector>

#include "harness/reports/formats.h"

namespace hangjury {

/// A remark on a line of the repository.
struct Annotation {
  const ScoredCheck* check = nullptr;
  std::string title;
  std::string path;  ///< From the repository's root; empty when no file was graded.
  int line = 1;
  std::string text;
  bool repeated = false;  ///< A further place for a check that already has an annotation.

  /// Whether a check with points is to blame for a failed job: a new failure if there is a
  /// baseline, and otherwise one that is not merely blocked.
  bool isError() const {
    return check->novelty ? check->novelty == Novelty::New : check->status == Status::Fail;
  }
};

/// Annotations for the failures that no other explains, the blocked checks and the advice. A check
/// that names no place goes on the first line of the main file. `card` must outlive the result.
std::vector<Annotation> annotationsOf(const Scorecard& card, const ReportOptions& options);

}  // namespace hangjury
