#pragma once

#include "reference/evil/rules.h"
#include "reference/implementation.h"

namespace hangjury {

/// Whether a member of an Evil Hangman class does the job of `role`, bugs and all: in a few plain
/// games it gives two of the different answers that the reference does. A method that is there for
/// something else may give one by chance.
bool playsEvilRole(Implementation& implementation, const Rules& rules, Method role);

}  // namespace hangjury
