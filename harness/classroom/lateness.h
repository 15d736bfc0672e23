#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/course/term_rules.h"
#include "harness/intake/roster/roster.h"

namespace hangjury {

/// What is known of when work came in.
struct HandIn {
  std::string written;  ///< The time as its source has it; empty if there is none.
  std::string source;   ///< Such as "the download".
  bool markedLate = false;
};

struct Lateness {
  std::optional<Time> submitted;
  int days = 0;         ///< Those begun since the deadline, its extension and the grace ran out.
  double percent = 0;   ///< What that costs.
  std::string problem;  ///< Why a person must decide; else empty.
  bool known = true;    ///< False if the work may be late, and nothing says how late.
};

Lateness latenessOf(const LatePolicy& policy, const HandIn& handIn, double extensionDays);

/// Reads `2027-02-05T08:10:00Z`, `2027-02-05 00:10` or `Friday, 5 February 2027, 12:10 AM`. Nothing
/// for a date without a time, or one such as `03/04/2027` that countries read differently.
std::optional<Time> parseHandInTime(const std::string& text, const std::string& zone);

/// What a row of a Moodle worksheet says; nothing is known from any other roster.
HandIn handInOnWorksheet(const Roster& roster, const RosterEntry& entry);

struct TimesRow {
  std::string student;
  HandIn handIn;
};

/// The rows of a `--times` file that give a time. Throws InputError, with the line, at a bad one.
std::vector<TimesRow> parseTimes(std::string_view bytes, const std::string& source);

}  // namespace hangjury
