#pragma once

#include <limits>
#include <vector>

#include "properties/classic/judge.h"
#include "properties/engine/catalog.h"

namespace hangjury::classic {

/// A check `transcript/NAME` for each built-in transcript, to follow those of `catalog()`.
std::vector<CheckInfo> transcriptChecks();

/// Plays the built-in transcripts in the wording that `judge` recognised, one game each, and gives
/// a finding for each of `transcriptChecks()`. Every recorded line must be printed, between the
/// same two reads; colours, spaces at the ends of lines and extra lines do not count. Checks that
/// are not wanted are skipped. None is begun once the implementation has
/// used `untilSeconds`.
std::vector<Finding> replayTranscripts(
    Program& implementation, const ClassicJudgement& judgement,
    const WantsCheck& wants = wantsEveryCheck,
    double untilSeconds = std::numeric_limits<double>::infinity());

}  // namespace hangjury::classic
