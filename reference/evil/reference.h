#pragma once

#include <memory>

#include "reference/evil/rules.h"
#include "reference/implementation.h"

namespace hangjury {

/// What plays a course's game rightly: its solution if the rules have one, and otherwise the
/// reference `HangmanManager`, with the members that the course asks for.
std::unique_ptr<Implementation> makeReference(const Rules& rules = {});

/// The same with its own members.
inline std::unique_ptr<Implementation> makeReference(const Contract& contract) {
  return makeReference(Rules{.contract = contract});
}

}  // namespace hangjury
