#pragma once

#include "properties/classic/console_runner.h"

namespace hangjury::classic {

/// What the first few games show about how a program can be judged at all.
struct Probe {
  std::shared_ptr<const PlayedScript>
      first;                   ///< A plain round, typed to its end whatever the secret.
  bool begun = false;          ///< It shows a puzzle.
  bool hasOwnSecrets = false;  ///< In some round its secret came from somewhere else.
  bool runsOut = false;        ///< It stops once it has used every line.
};

/// Most games have a dictionary of one line. A program that cannot draw that line, or cannot draw
/// it twice, is charged for it here, once, and from then on the runner repeats the line for it.
Probe probe(const AdaptiveGames& adaptive);

}  // namespace hangjury::classic
