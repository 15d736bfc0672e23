// What a hang or crash is put down to, and how that is left out of the games that follow.
#pragma once

#include "properties/engine/restarts.h"
#include "properties/evil/played_case.h"

namespace hangjury::evil {

/// Two on one method, letter or kind of call, or six hangs or eleven crashes in all.
constexpr engine::RestartLimits kRestartLimits{{{6, 2}, {11, 2}, {11, 2}}};

engine::Breakdown breakdownOf(const Outcome& abnormal);

void countBreakdowns(const PlayedCase& played, engine::Restarts& restarts);

/// The case without the guesses to avoid; nothing when the whole of it is to be avoided.
std::optional<TestCase> withoutAvoided(TestCase testCase, const engine::Restarts& restarts);

/// Removes the accessor calls to avoid.
void removeAvoided(Scenario& scenario, const engine::Restarts& restarts);

}  // namespace hangjury::evil
