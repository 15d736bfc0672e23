#pragma once

#include <string>
#include <vector>

#include "reference/classic/seam.h"
#include "reference/classic/wording.h"

namespace hangjury::classic {

/// A recorded game with a dictionary of one phrase.
struct RecordedGame {
  std::string name;
  ConsoleInput scenario;
  /// The lines printed before each typed line and after the last, as in `ConsoleRun::output`, but
  /// without colours, blank lines or spaces at their ends.
  std::vector<std::vector<std::string>> output;
};

/// The files in `transcripts/`, translated into `wording`. Each is a `dictionary:` line, a
/// `rounds:` line, and then the console in English with what the player typed.
std::vector<RecordedGame> builtInTranscripts(const Wording& wording);

}  // namespace hangjury::classic
