#include "golden/classic/replay.h"

#include <fmt/format.h>

#include <algorithm>

#include "golden/classic/transcript.h"
#include "golden/difference.h"
#include "properties/classic/reading/screen.h"
#include "reference/support/encoding.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

CheckInfo checkFor(const RecordedGame& transcript) {
  return {"transcript/" + transcript.name, "transcript",
          fmt::format("The recorded game '{}' is printed line for line.", transcript.name),
          fmt::format("With the secret {} and the recorded guesses, the program prints every "
                      "recorded line in order. Colours and extra lines do not count.",
                      transcript.scenario.dictionary->front())};
}

/// The console as far as it agrees with the transcript, and the two lines that then differ.
struct Divergence {
  std::vector<std::string> agreed;
  size_t linesTyped = 0;
  std::string expected;
  std::string actual;
};

std::string whatFollows(const ConsoleRun& trace, size_t piece) {
  if (piece < trace.linesRead() || trace.ending == Ending::WantsInput)
    return "(it waits for input)";
  if (trace.ending == Ending::Hang) return "(it hangs)";
  return trace.brokeDown() ? "(it stops: " + shortened(trace.error, 200) + ")" : "(the game ends)";
}

/// A refused line is no guess, so the program may ask again without showing the puzzle anew.
bool mayBeLeftOut(const std::string& line, const std::vector<std::string>& piece,
                  const Wording& wording) {
  const auto startsWith = [&](Message message) {
    return piece.front() == trimmed(wording.say(message));
  };
  return (startsWith(Message::Invalid) || startsWith(Message::Repeated)) && line != piece.front() &&
         line != piece.back();
}

std::optional<Divergence> divergenceFrom(const RecordedGame& transcript, const ConsoleRun& trace,
                                         const Wording& wording) {
  const auto screen = screenOf(trace.output);
  std::vector<std::string> agreed;
  for (size_t piece = 0; piece < transcript.output.size(); ++piece) {
    std::vector<std::string> unmatched;
    for (const ScreenLine& line : screen.at(piece))
      unmatched.emplace_back(trimmed(toUtf8(line.text)));
    for (const std::string& line : transcript.output[piece]) {
      const auto found = std::ranges::find(unmatched, line);
      if (found == unmatched.end()) {
        if (mayBeLeftOut(line, transcript.output[piece], wording)) continue;
        return Divergence{agreed, piece, line,
                          unmatched.empty() ? whatFollows(trace, piece) : nearest(line, unmatched)};
      }
      unmatched.erase(unmatched.begin(), found + 1);
      agreed.push_back(line);
    }
    const bool shouldRead = piece < transcript.scenario.typed.size();
    const bool ends = trace.ending == Ending::Finished || trace.ending == Ending::Exit;
    if (shouldRead ? piece == trace.linesRead() : !ends) {
      return Divergence{agreed, piece, shouldRead ? "(it waits for input)" : "(the game ends)",
                        whatFollows(trace, piece)};
    }
    if (shouldRead) agreed.back() += " " + transcript.scenario.typed[piece];
  }
  return std::nullopt;
}

/// The failed checks whose faults a transcript can show.
std::vector<std::string> causesIn(const ClassicJudgement& judgement) {
  std::vector<std::string> ids;
  for (const Finding& finding : judgement.findings) {
    const bool unseen =
        finding.id == "classic-colors" || finding.id == "classic-missing-dictionary";
    if (finding.status == Status::Fail && !unseen) ids.push_back(finding.id);
  }
  return ids;
}

Finding replayOne(const RecordedGame& transcript, const ConsoleRun& trace, const Wording& wording) {
  const std::optional<Divergence> divergence = divergenceFrom(transcript, trace, wording);
  Finding finding = findingFor(checkFor(transcript), divergence ? Status::Fail : Status::Pass);
  finding.cases = 1;
  if (!divergence) return finding;

  const auto followedBy = [&](const std::string& line) {
    std::vector<std::string> lines = divergence->agreed;
    lines.push_back(printableLine(line));
    return lines;
  };
  const ConsoleInput& scenario = transcript.scenario;
  const auto typed = scenario.typed.begin();
  finding.message = fmt::format("After {}, your program's output differs from the recorded game.",
                                counted(divergence->linesTyped, "typed line"));
  finding.detail = showDifference(followedBy(divergence->expected), followedBy(divergence->actual));
  finding.counterexample = {.dictionary = *scenario.dictionary,
                            .dictionarySize = 1,
                            .guesses = join({typed, typed + divergence->linesTyped}, "\n"),
                            .call = "a game of " + counted(scenario.rounds, "round"),
                            .expected = printableLine(divergence->expected),
                            .actual = printableLine(divergence->actual)};
  return finding;
}

}  // namespace

std::vector<CheckInfo> transcriptChecks() {
  std::vector<CheckInfo> checks;
  std::ranges::transform(builtInTranscripts(Wording()), std::back_inserter(checks), checkFor);
  return checks;
}

std::vector<Finding> replayTranscripts(Program& implementation, const ClassicJudgement& judgement,
                                       const WantsCheck& wants, double untilSeconds) {
  std::vector<Finding> findings;
  for (RecordedGame& transcript : builtInTranscripts(judgement.wording)) {
    transcript.scenario.menu = judgement.menu;
    const CheckInfo check = checkFor(transcript);
    if (!wants(check.id)) {
      findings.push_back(findingFor(check, Status::Skipped));
      continue;
    }
    Finding finding = findingFor(check, Status::Blocked);
    if (!judgement.playable) {
      finding.message = "Your program does not yet play the phrase it is given.";
    } else if (implementation.secondsUsed() > untilSeconds) {
      finding.message = "There was no time left for this game.";
    } else {
      finding = replayOne(transcript, implementation.play(transcript.scenario), judgement.wording);
    }
    if (finding.status != Status::Pass) finding.causedBy = causesIn(judgement);
    finding.sideEffect = finding.status == Status::Fail;
    findings.push_back(std::move(finding));
  }
  return findings;
}

}  // namespace hangjury::classic
