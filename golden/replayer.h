#pragma once

#include <vector>

#include "golden/transcript.h"
#include "properties/evil/judge.h"

namespace hangjury {

/// The check "transcript/NAME".
CheckInfo transcriptCheck(const std::string& name);

std::vector<DiagnosisInfo> transcriptDiagnoses();

/// Runs the console game on an implementation and compares it with the transcript. A failure's
/// causes are the behavior checks that the same game breaks.
Finding replay(const Transcript& transcript, Implementation& implementation,
               const evil::EvilOptions& options);

/// Replays each wanted transcript, until the clock passes `untilClock` and
/// keeps as causes only the checks that failed in `behavior`.
std::vector<Finding> judgeTranscripts(const std::vector<Transcript>& transcripts,
                                      Implementation& implementation, const Judgement& behavior,
                                      const evil::EvilOptions& options, double untilClock);

}  // namespace hangjury
