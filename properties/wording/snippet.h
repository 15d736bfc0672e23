// Turns a failing scenario into statements that a student can paste and run:
//
//     HangmanManager m = new HangmanManager(List.of("a", "b"), 1, 1);
//     m.record('a');
//     System.out.println(m.words());   // expected [b], got [a]
//
// The scenario is first trimmed to the calls that matter. A `Dialect` then writes each call in the
// student's language and the course's API.
#pragma once

#include <string>

#include "properties/wording/dialect.h"
#include "reference/implementation.h"

namespace hangjury {

/// A scenario that ends with the failing call, and what each call did.
struct Demonstration {
  Scenario scenario;
  Trace trace;
  bool ofIdentity = false;  ///< The failing call gave another object than the call before it.
};

/// Drops every call that is not needed for the last one to go as it did, and passes the dictionary
/// as a plain literal if that makes no difference. Each change is tried on the implementation.
Demonstration trimDemonstration(Demonstration demonstration, const Rules& rules,
                                Implementation& implementation, double untilClock);

/// Statements that make the calls and print the last one's value, with `remark` beside it.
std::string writeSnippet(const Demonstration& demonstration, const Dialect& dialect,
                         std::string_view remark);

}  // namespace hangjury
