#pragma once

#include <string>
#include <vector>

#include "harness/cli/subcommand.h"
#include "harness/reports/formats.h"

namespace hangjury {

/// The formats that one run writes, and where each goes.
class Outputs {
 public:
  /// --format and -o. Each -o belongs to the --format before it.
  std::vector<Option> options();

  /// Throws InputError if two formats would go to one place.
  void settle();

  /// Whether the text format goes to a terminal.
  bool drawsOnScreen() const;

  /// `options.rows` counts only for the text format on a terminal.
  void write(const Scorecard& card, const ReportOptions& options) const;

 private:
  struct Output {
    std::string format;
    std::string path;

    bool isOnScreen() const;
  };

  std::vector<Output> outputs_;
};

}  // namespace hangjury
