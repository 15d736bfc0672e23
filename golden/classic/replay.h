#pragma once

#include <limits>
#include <set>
#include <string>
#include <vector>

#include "properties/catalog.h"
#include "properties/classic/judge.h"

namespace hangjury::classic {

/// A check `transcript/NAME` for each built-in transcript, to follow those of `catalog()`.
std::vector<CheckInfo> transcriptChecks();

/// Plays the built-in transcripts in the wording that `judge` recognised, one game each, and gives
/// a finding for each of `transcriptChecks()`. Every recorded line must be printed, between the
/// same two reads; colours, spaces at the ends of lines and extra lines do not count. Checks that
/// are not in `wanted` are skipped, unless it is empty. None is begun once the implementation has
/// used `untilSeconds`.
std::vector<Finding> replayTranscripts(
    Implementation& implementation, const Judgement& judgement,
    const std::set<std::string>& wanted = {},
    double untilSeconds = std::numeric_limits<double>::infinity());

}  // namespace hangjury::classic
