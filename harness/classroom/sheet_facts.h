// Turns what people's files now say into facts: a new row is a decision, and one that has gone is
// withdrawn. A row that was only edited or saved anew keeps the basis that it had.
#pragma once

#include <vector>

#include "harness/classroom/classroom.h"
#include "harness/classroom/lateness.h"
#include "harness/classroom/overrides.h"

namespace hangjury {

/// Before a run changes anything, it records the rows that can be given a basis. The others, such
/// as those about work that is yet to be graded, wait until it has finished.
enum class RowsToRecord { ThoseWithABasis, All };

/// Returns what the files hold. Throws InputError, and records nothing, if one cannot be read.
Overrides recordOverrides(Classroom& classroom, RowsToRecord which);

/// Each row gives the time of its student's last attempt, in place of what an earlier file gave.
/// Returns a sentence for each row that is not used.
std::vector<std::string> recordTimes(Classroom& classroom, const std::vector<TimesRow>& rows);

}  // namespace hangjury
