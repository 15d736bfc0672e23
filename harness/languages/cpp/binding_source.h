// Writes the course's API in C++: for the compiler, which binds it, and for the adapter's messages.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "harness/languages/cpp/outline.h"
#include "reference/api.h"

namespace hangjury {

/// The text of the file that includes `unit` and binds its class (adapter/bound.cpp.in).
/// `undefined` are the members that the linker could not find.
std::string bindingSource(const Api& api, const CppOutline& outline, const std::string& unit,
                          const std::set<Method>& undefined);

/// The adapter's arguments that describe the members: see `MemberArguments` in adapter/greeting.h.
std::vector<std::string> memberArguments(const Api& api, const CppOutline& outline);

}  // namespace hangjury
