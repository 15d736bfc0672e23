// Tells our Java and Python code which class a course asks for, so that it names no member itself.
//
// The description is lines of the wire format. A line other than `class` or `member` adds to the
// last of those two:
//
//     class NAME PACKAGE INTERFACE     member ROLE RESULT NAME SNAKE_NAME
//     refusal EXCEPTION                parameter TYPE NAME CONSTANT
//                                      throws EXCEPTION
//     near NAME                        near NAME, related NAME
//
// It closes with `end`. A `near` name is one in the submission that was probably meant to be that
// class or member, the likeliest first. An adapter falls back on them, so that a misspelling costs
// `interface` and nothing else. A `related` name merely contains the member's, as `currentWords`
// does `words`: it is not called, but neither is it charged as a public helper.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "harness/intake/submission.h"
#include "reference/evil/rules.h"

namespace hangjury {

/// Where in its cell an adapter finds the description.
constexpr std::string_view kApiDescriptionFile = "api.txt";

/// Every name in the code, whatever it stands for. An adapter sees which of them are members.
std::set<std::string> namesIn(const Submission& submission);

/// Those of `names` that were probably meant to be `wanted`, the likeliest first. The name of a
/// member of `api` is never among them.
std::vector<std::string> nearMissesOf(const std::string& wanted, const Api& api,
                                      const std::set<std::string>& names);

/// The exception classes that the contract's refusals name.
std::set<std::string> namedExceptions(const Contract& contract);

/// The constructors first, and then by role, so that no message depends on the rubric's layout.
std::vector<Member> inReportingOrder(const Api& api);

/// `foundClass` is what intake took for the class, which counts as near whatever it is called.
std::string describeApi(const Rules& rules, const std::set<std::string>& names,
                        const std::string& foundClass = {});

}  // namespace hangjury
