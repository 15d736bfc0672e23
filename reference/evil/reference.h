#pragma once

#include <memory>

#include "reference/evil/rules.h"
#include "reference/implementation.h"

namespace hangjury {

/// The reference `HangmanManager` behind the seam, with the members that a course asks for.
std::unique_ptr<Implementation> makeReference(const Rules& rules = {});

/// The same with its own members.
inline std::unique_ptr<Implementation> makeReference(const Contract& contract) {
  return makeReference(Rules{.contract = contract});
}

}  // namespace hangjury
