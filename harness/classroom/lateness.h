#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/course/term_rules.h"
#include "harness/intake/course/hand_in.h"
#include "harness/intake/roster/roster.h"

// Lateness is never guessed. A hand-in time can leave things open: the zone, if the rubric names
// none, or which of two hours is meant when the clocks go back. The days are then counted in every
// way, and unless all agree a person is asked. So is one when the site's own mark says otherwise.
namespace hangjury {

struct Lateness {
  std::optional<Time> submitted;
  int days = 0;         ///< Those begun since the deadline, its extension and the grace ran out.
  double percent = 0;   ///< What that costs.
  std::string problem;  ///< Why a person must decide; else empty.
  bool known = true;    ///< False if the work may be late, and nothing says how late.
};

/// Read in UTC unless it names an offset. Nothing if it is no date and time.
std::optional<Time> timeInUtc(const std::string& written);

/// `extensionDays` count from the policy's deadline. If the site has granted more, that holds.
Lateness latenessOf(const LatePolicy& policy, const HandIn& handIn, double extensionDays);

struct TimesRow {
  std::string student;
  HandIn handIn;
};

/// The rows of a `--times` file that give a time, each rewritten so that it can be read without the
/// others. Throws InputError, with the line, at a bad one.
std::vector<TimesRow> parseTimes(std::string_view bytes, const std::string& source);

}  // namespace hangjury
