#pragma once

#include <vector>

#include "harness/handouts/checker/recorded_game.h"
#include "properties/evil/games/plan.h"

namespace hangjury::checker {

/// The small cases of the plan's core, which holds the rare shapes, and each later case that
/// catches something that no simpler one does. The simplest come first.
std::vector<evil::TestCase> chooseGames(const evil::Plan& plan, const GameRecorder& recorder);

}  // namespace hangjury::checker
