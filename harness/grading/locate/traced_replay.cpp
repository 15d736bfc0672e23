#include "harness/grading/locate/traced_replay.h"

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>

#include "harness/grading/locate/open_loop.h"
#include "harness/languages/remote.h"
#include "reference/support/numbers.h"

namespace hangjury {
namespace {

/// What a traced adapter ends a call with (see docs/adapters.md). The loop's line follows, if it
/// knows that.
constexpr std::string_view kEndlessLoop = "endless loop";

/// A loop that builds something may use up the memory before the time.
bool mayHaveLooped(const Finding& finding) {
  return finding.facts.end == CallEnd::Looped || finding.facts.end == CallEnd::OutOfMemory;
}

Trace replayTraced(const evil::TestCase& game, const std::string& watched,
                   const Candidate& candidate, const Proposals& proposals) {
  const evil::PreparedRules rules(candidate.build.rules);
  Build traced = candidate.build;
  traced.adapter.environment.push_back("HANGJURY_TRACE=" + watched);
  std::ranges::copy(proposals.environment, std::back_inserter(traced.adapter.environment));
  Remote remote(candidate.cell, traced, candidate.submission);
  return remote.play(scenariosFor(game, rules).back());
}

std::optional<Location> printIn(const Trace& trace) {
  for (const Outcome& call : trace) {
    if (call.printed.empty() || call.frames.empty() || !call.returned()) continue;
    return Location{call.frames[0].file, call.frames[0].line, "", "the output is printed here"};
  }
  return std::nullopt;
}

std::optional<Location> loopIn(const Trace& trace, const Submission& submission) {
  const std::string why = "this loop was still running when the call was stopped";
  for (const Outcome& call : trace) {
    const size_t mark = call.text.find(kEndlessLoop);
    if (mark == std::string::npos || call.frames.empty()) continue;
    const size_t number = std::min(mark + kEndlessLoop.size() + 1, call.text.size());
    if (const std::optional<int> line = parseNumber<int>(call.text.substr(number))) {
      return Location{call.frames[0].file, *line, "", why};
    }
    for (const Frame& frame : std::vector(call.frames.rbegin(), call.frames.rend())) {
      const auto source = std::ranges::find(submission.sources, frame.file, &SourceFile::path);
      if (source == submission.sources.end()) continue;
      if (const std::optional<int> line = openLoopAround(source->text, frame.line)) {
        return Location{frame.file, *line, "", why};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Location> traceFailure(const Finding& finding, const evil::TestCase& game,
                                     const Candidate& candidate, const Proposals& proposals) {
  if (evil::isLarge(game.game.setup)) return std::nullopt;
  if (finding.diagnosis == "prints-output") {
    return printIn(replayTraced(game, "prints", candidate, {}));
  }
  if (!mayHaveLooped(finding) || !proposals.fault.empty()) return std::nullopt;
  return loopIn(replayTraced(game, "loops", candidate, proposals), candidate.submission);
}

}  // namespace hangjury
