// Each attempt has its own hand-in time, and never takes that of another.
#pragma once

#include "harness/classroom/grade.h"

namespace hangjury {

/// That of a decision on `submitted`, whose date a spreadsheet may have rewritten.
std::string timeGivenIn(const Decision& decision);

/// Of the last attempt. `given` is a person's decision on its time, or null; that comes before the
/// download, which comes before the worksheet.
HandIn handInOf(const StudentFacts& facts, const Decision* given);

/// Whether the last attempt, which has no time, may be late: it was added by hand, or an earlier
/// one had a time or a late mark.
bool needsOwnTime(const StudentFacts& facts);

/// The number of an earlier attempt that seems newer than the last one, as when an old download is
/// graded after a newer one.
std::optional<size_t> attemptDatedAfterTheLast(const StudentFacts& facts);

}  // namespace hangjury
