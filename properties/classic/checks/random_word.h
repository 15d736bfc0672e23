#pragma once

#include "properties/classic/console_runner.h"

namespace hangjury::classic {

/// The fault, if that round was played with a secret that is not the dictionary's one phrase.
std::optional<Fault> judgeSecret(const ObservedGame& game, size_t index = 0);

/// Plays the games of `classic-random-word`, whose secrets only the program knows. No other check
/// reads them but `runs-cleanly`. `runsOut` says that it stops when it has used every line once.
void judgeDraws(const AdaptiveGames& adaptive, bool runsOut);

}  // namespace hangjury::classic
