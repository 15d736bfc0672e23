#include "harness/grading/locate/traced_replay.h"

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>

#include "harness/grading/locate/open_loop.h"
#include "harness/languages/remote.h"
#include "properties/evil/games/plan.h"
#include "reference/support/numbers.h"

namespace hangjury {
namespace {

/// How a traced adapter words the end of a call. The loop's line follows, if it knows that.
constexpr std::string_view kEndlessLoop = "endless loop";

/// A loop that builds something may use up the memory before the time.
bool mayHaveLooped(const Finding& finding) {
  const auto says = [&](std::string_view text) {
    return finding.message.find(text) != std::string::npos;
  };
  return finding.id != "large-dictionary" &&
         (says(kEndlessLoop) || says("MemoryError") || says("bad_alloc"));
}

Trace replayTraced(const Counterexample& example, const std::string& watched,
                   const Candidate& candidate) {
  const evil::PreparedRules rules(candidate.build.rules);
  const Setup setup{.dictionary = std::make_shared<const Words>(example.dictionary),
                    .length = example.length.value_or(1),
                    .max = example.max.value_or(static_cast<int>(example.guesses.size()) + 1),
                    .difficulty = rules.hardest()};
  const std::optional<evil::TestCase> testCase = fittedTo(rules, {{setup, example.guesses}});
  if (!testCase) return {};
  Build traced = candidate.build;
  traced.adapter.environment.push_back("HANGJURY_TRACE=" + watched);
  Remote remote(candidate.cell, traced, candidate.submission);
  return remote.play(scenariosFor(*testCase, rules).back());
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

std::optional<Location> traceFailure(const Finding& finding, const Candidate& candidate) {
  const std::optional<Counterexample>& example = finding.counterexample;
  if (!example || example->dictionary.size() < example->dictionarySize) return std::nullopt;
  if (finding.diagnosis == "prints-output") {
    return printIn(replayTraced(*example, "prints", candidate));
  }
  const Build& build = candidate.build;
  if (!mayHaveLooped(finding) || (build.countLoops && !build.countLoops(candidate.cell))) {
    return std::nullopt;
  }
  return loopIn(replayTraced(*example, "loops", candidate), candidate.submission);
}

}  // namespace hangjury
