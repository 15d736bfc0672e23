#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/course/times.h"

namespace hangjury {

/// A standard deduction, which a marker applies by its name.
struct Deduction {
  std::string name;
  double points = 0;
  std::string comment;

  bool operator==(const Deduction&) const = default;
};

/// Something that a person marks. One with the id "reflection" replaces that check.
struct ManualItem {
  std::string id;
  std::string title;
  double points = 0;
  std::vector<Deduction> deductions;

  bool operator==(const ManualItem&) const = default;
};

struct LatePolicy {
  Time due;
  std::string timeZone;  ///< Empty if the rubric names none.
  double percentPerDay = 0;
  std::optional<int> maxDays;
  int graceMinutes = 0;

  /// For times that are written without an offset.
  std::string zone() const { return timeZone.empty() ? fixedZoneOf(due) : timeZone; }

  bool operator==(const LatePolicy&) const = default;
};

/// The part of a rubric that is about people and dates. None of it bears on how work is judged.
struct TermRules {
  std::vector<ManualItem> manual;
  std::optional<LatePolicy> late;
  std::optional<Time> hiddenUntil;  ///< When hidden checks show; without it they never do.

  bool operator==(const TermRules&) const = default;
};

}  // namespace hangjury
