#include "harness/conformance/verdicts.h"

#include <fmt/format.h>

#include <cstdlib>
#include <limits>

#include "golden/replayer.h"
#include "reference/support/input_error.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

uint64_t seedFromEnvironment(uint64_t otherwise) {
  const char* variable = std::getenv("HANGJURY_SEED");
  const std::string_view text = trimmed(variable != nullptr ? variable : "");
  if (text.empty()) return otherwise;
  if (const std::optional<uint64_t> seed = parseNumber<uint64_t>(text)) return *seed;
  throw InputError("HANGJURY_SEED must be a whole number, not " + printableLine(text));
}

ConformanceVerdict verdictOn(const Finding& finding, uint64_t seed) {
  using Kind = ConformanceVerdict::Kind;
  if (finding.status == Status::Pass) return {Kind::Passed};
  if (finding.status == Status::Skipped) return {Kind::Skipped, finding.message};
  std::vector<std::string> parts{
      fmt::format("{}{}: {}", finding.id, finding.status == Status::Blocked ? " is blocked" : "",
                  finding.title),
      finding.message,
      finding.detail,
      finding.counterexample ? finding.counterexample->snippet : "",
      finding.hint,
      finding.causedBy.empty() ? "" : "This follows from: " + join(finding.causedBy, ", "),
      fmt::format("HANGJURY_SEED={} plays the same games.", seed)};
  std::erase(parts, "");
  return {Kind::Failed, join(parts, "\n\n")};
}

}  // namespace

std::string checkOfTest(std::string_view testName) {
  return replaceAll(replaceAll(snakeCased(testName), "_", "-"), "transcript-", "transcript/");
}

ConformanceVerdicts judgeConformance(Implementation& implementation, ConformanceOptions options,
                                     const ConformanceSpelling& spelling) {
  options.seed = seedFromEnvironment(options.seed);
  evil::EvilOptions judging{.rules = {.contract = options.contract}, .code = {Dialect("cpp")}};
  judging.code.dialect.respell("class", spelling.className);
  if (spelling.snakeCase) judging.code.dialect.respell("guesses-left-name", "guesses_left");

  const Judgement behavior = evil::judgeBehavior(
      implementation, evil::makePlan(options.seed, options.thorough, judging.rules), judging);
  ConformanceVerdicts verdicts;
  std::vector<Transcript> transcripts = builtInTranscripts(judging.rules, "Welcome.");
  for (const Transcript& transcript : transcripts) {
    verdicts[transcriptCheck(transcript.name).id].report = "The contract leaves its tie open.";
  }
  std::erase_if(transcripts, [](const Transcript& transcript) { return transcript.hasTie; });
  for (const auto& findings :
       {behavior.findings, judgeTranscripts(transcripts, implementation, behavior, judging,
                                            std::numeric_limits<double>::infinity())}) {
    for (const Finding& finding : findings) verdicts[finding.id] = verdictOn(finding, options.seed);
  }
  verdicts.erase("prints-nothing");  // Only an adapter, in a process of its own, can tell.
  return verdicts;
}

}  // namespace hangjury
