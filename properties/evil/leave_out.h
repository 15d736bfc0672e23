// What a hang or crash is put down to, and how that is left out of the games that follow.
#pragma once

#include "properties/engine/restarts.h"
#include "properties/evil/played_case.h"

namespace hangjury::evil {

/// A cause is one method, letter or kind of call. An exit counts as a crash.
constexpr engine::RestartLimits kRestartLimits{.hangs = {.inAll = 6, .ofOneCause = 2},
                                               .crashes = {.inAll = 11, .ofOneCause = 2},
                                               .exits = {.inAll = 11, .ofOneCause = 2}};

void countBreakdowns(const PlayedCase& played, engine::Restarts& restarts);

/// The case without the guesses to avoid; nothing when the whole of it is to be avoided.
std::optional<TestCase> withoutAvoided(TestCase testCase, const engine::Restarts& restarts);

/// Removes the accessor calls to avoid.
void removeAvoided(Scenario& scenario, const engine::Restarts& restarts);

}  // namespace hangjury::evil
