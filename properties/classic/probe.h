#pragma once

#include <vector>

#include "properties/classic/evidence.h"

namespace hangjury::classic {

/// What the first few games show about how a program can be judged at all.
struct Probe {
  Trial first;                  ///< A plain round, typed to its end whatever the secret.
  bool begun = false;           ///< It shows a puzzle.
  bool usesDictionary = false;  ///< And its secret is the one it was given.
  bool runsOut = false;         ///< It stops once it has used every line.
};

/// Most games have a dictionary of one line. A program that cannot draw that line, or cannot draw
/// it twice, is charged for it here, once, and from then on the table repeats the line for it.
Probe probe(Table& table, Dossier& dossier);

}  // namespace hangjury::classic
