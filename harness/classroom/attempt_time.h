// Each attempt has its own hand-in time, and never takes that of another.
#pragma once

#include "harness/classroom/grade.h"

namespace hangjury {

/// That of a decision on `submitted`, whose date a spreadsheet may have rewritten.
std::string timeGivenIn(const Decision& decision);

/// Of the last attempt. `given` is a person's decision on its time, or null; that comes before the
/// download, which comes before the worksheet.
HandIn handInOf(const StudentFacts& facts, const Decision* given);

/// Why a person must give the time of the last attempt, which has this `handIn`; else empty.
std::string whyTimeIsNeeded(const StudentFacts& facts, const HandIn& handIn, const Time& due);

/// By the site's dates or numbers if it gives any, and otherwise by the dates of the files.
bool seemsNewer(const Attempt& one, const Attempt& other);

}  // namespace hangjury
