// Narrows the location of each failed check from a method to a statement.
//
// The judge knows only which call went wrong, and where it threw. Once every verdict is in:
//
//  1. The language makes one copy of the work that holds hundreds of small edits, each of which can
//     be turned on (`Build::propose`).
//  2. A hang or stray output is played again, to see which loop or print it is (traced_replay.h).
//  3. The edits are tried in the sandbox (edit_search.h), on games that the real checks judge
//     (evil_testbed.h). A line is confirmed if an edit there mends the check and breaks no other.
//  4. Where none is, what the edits did and what ran point to a place to start looking (places.h).
//
// No verdict or score changes here, and work that fails no check starts nothing.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "harness/grading/assignment.h"
#include "harness/languages/remote.h"
#include "properties/evil/test_case.h"

namespace hangjury {

/// By check: the smallest case that fails it.
using FailingCases = std::map<std::string, evil::TestCase>;

/// Call it last: it may leave an edited copy of the program in the candidate's cell.
/// `remote` is the one that played the games. It is used again if it can be, which saves a start.
/// Returns warnings for the operator, on faults of the search itself.
std::vector<std::string> locateFailures(std::vector<Finding>& findings, const FailingCases& failing,
                                        const Candidate& candidate, std::unique_ptr<Remote> remote,
                                        const std::vector<evil::TestCase>& core);

}  // namespace hangjury
