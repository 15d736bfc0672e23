#include "harness/grading/locate/traced_replay.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "harness/languages/remote.h"
#include "reference/support/numbers.h"

namespace hangjury {
namespace {

/// What a traced adapter ends a call with (see docs/adapters.md). The loop's line follows.
constexpr std::string_view kEndlessLoop = "endless loop ";

bool printed(const Finding& finding) { return finding.diagnosis == "prints-output"; }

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

std::optional<Location> loopIn(const Trace& trace) {
  for (const Outcome& call : trace) {
    const size_t mark = call.text.find(kEndlessLoop);
    if (mark == std::string::npos || call.frames.empty()) continue;
    if (const std::optional<int> line =
            parseNumber<int>(call.text.substr(mark + kEndlessLoop.size()))) {
      return Location{call.frames[0].file, *line, "",
                      "this loop was still running when the call was stopped"};
    }
  }
  return std::nullopt;
}

}  // namespace

bool canBeTraced(const Finding& finding) { return printed(finding) || mayHaveLooped(finding); }

std::optional<Location> traceFailure(const Finding& finding, const evil::TestCase& game,
                                     const Candidate& candidate, const Proposals& proposals) {
  if (evil::isLarge(game.game.setup)) return std::nullopt;
  if (printed(finding)) {
    return printIn(replayTraced(game, "prints", candidate, {}));
  }
  if (!mayHaveLooped(finding) || !proposals.fault.empty()) return std::nullopt;
  return loopIn(replayTraced(game, "loops", candidate, proposals));
}

}  // namespace hangjury
