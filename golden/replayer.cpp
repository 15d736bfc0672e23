#include "golden/replayer.h"

#include <fmt/format.h>

#include "golden/difference.h"
#include "properties/evil/checks/check.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

/// After this many hangs, a game has to be quick to be waited for.
constexpr int kPatientHangs = 3;

bool hasBigDictionary(const Transcript& transcript) {
  return transcript.game.setup.dictionary->size() > 1000;
}

/// Names the checks that the game breaks as the finding's causes.
void findCauses(Finding& finding, Scenario scenario, Trace trace, const ConsoleGame& game,
                const Rules& rules, const Abilities& abilities) {
  const evil::PreparedRules prepared(rules);
  const evil::PlayedCase played({{game.setup, recordedLetters(game)}}, {&scenario, 1}, {&trace, 1},
                                prepared, abilities);
  finding.sideEffect = true;
  for (const evil::EvilCheck& check : evil::behaviorChecks(prepared)) {
    if (!appliesTo(check, abilities)) continue;
    bool broken = false;
    played.forEachStep(check.use, [&](const evil::Step& step) {
      const std::optional<evil::Breach> breach = check.judge(step).breach;
      broken = broken || breach;
      if (breach && breach->conspicuous) finding.sideEffect = false;
    });
    if (broken) finding.causedBy.push_back(check.id);
  }
}

void explainIntrusion(Finding& finding, const Scenario& scenario, const Outcome& outcome,
                      size_t index, const StudentCode& code) {
  const Call& made = scenario.calls[index];
  const std::string call = made.method == Method::Construct
                               ? "the constructor"
                               : code.dialect.call(made, scenario.managers[0]);
  const DiagnosisInfo diagnosis = transcriptDiagnoses()[outcome.brokeStreams ? 1 : 0];
  finding.message =
      outcome.brokeStreams
          ? fmt::format(
                "Your code closed or replaced a standard stream during {}, so the game "
                "could no longer print or read.",
                call)
          : fmt::format(
                "Your code printed \"{}\" during {}, and that became part of the game's "
                "output.",
                shortened(printableLine(outcome.printed), 80), call);
  finding.causedBy = {"prints-nothing"};
  finding.diagnosis = diagnosis.id;
  finding.mistake = diagnosis.mistake;
  finding.hint = diagnosis.hint;
  evil::addMethod(finding, made.method, code);
}

Finding outOfTime(const Transcript& transcript) {
  Finding finding = findingFor(transcriptCheck(transcript.name), Status::Blocked,
                               "The time ran out before this game could be played to its end.");
  finding.causedBy = {"runs-cleanly", "large-dictionary"};
  return finding;
}

/// The finding, and whether the game hung.
std::pair<Finding, bool> replayOnce(const Transcript& transcript, Implementation& implementation,
                                    const evil::EvilOptions& options, double secondsLeft) {
  Finding finding = findingFor(transcriptCheck(transcript.name), Status::Pass);
  if (transcript.hasTie) {
    finding.status = Status::Skipped;
    finding.message = "This game has a tie, and the course lets ties go either way.";
    return {finding, false};
  }
  Scenario scenario = consoleScenario(transcript.game);
  const bool big = hasBigDictionary(transcript);
  scenario.secondsPerCall = big ? options.budgets.largeGames : options.budgets.call;
  scenario.secondsInAll = big ? options.budgets.largeGames : secondsLeft;
  const Trace trace = implementation.play(scenario);
  const ConsoleOutput output = renderConsole(transcript.game, trace, implementation.abilities());
  const std::vector<std::string> lines = outputLines(output.text);
  finding.cases = 1;
  if (lines == transcript.lines && !output.brokenCall) return {finding, false};

  if (trace.back().outOfBudget) return {outOfTime(transcript), true};
  finding.status = Status::Fail;
  finding.detail = showDifference(transcript.lines, lines);
  if (output.intrudingCall && !trace[*output.intrudingCall].endedTheRun()) {
    explainIntrusion(finding, scenario, trace[*output.intrudingCall], *output.intrudingCall,
                     options.code);
    return {finding, false};
  }
  const size_t line = firstDifference(transcript.lines, lines);
  finding.message = fmt::format("The game differs from the transcript at line {}.", line + 1);
  if (output.brokenCall && line + 1 >= lines.size()) {
    finding.message +=
        " It stopped because " +
        evil::describeCall(scenario, trace, *output.brokenCall, options.code.dialect) + ".";
    evil::addFrames(finding, trace[*output.brokenCall].frames);
  }
  findCauses(finding, scenario, trace, transcript.game, options.rules, implementation.abilities());
  // In a game of many words, the checks put any hang or overflow down to its size.
  if (abnormalCall(trace) != nullptr && std::ranges::count(finding.causedBy, "runs-cleanly") == 0)
    finding.causedBy.emplace_back("runs-cleanly");
  return {finding, trace.back().result == Result::Hung};
}

}  // namespace

CheckInfo transcriptCheck(const std::string& name) {
  return {"transcript/" + name, "transcript", "The console game prints this recorded game exactly.",
          "The game is run on your code with the recorded input, and must print the recorded "
          "output, line for line. In Evil Hangman the course's console game does the printing, "
          "and anything that your class prints itself is part of the output."};
}

std::vector<DiagnosisInfo> transcriptDiagnoses() {
  return {{"debug-printing", "transcript", "leave debug printing in",
           "The manager only computes, and the game's driver does all the printing. Take out "
           "your debug output."},
          {"streams-broken", "transcript", "close or replace a standard stream",
           "Standard input and output belong to the whole program. Leave them as you "
           "found them."}};
}

Finding replay(const Transcript& transcript, Implementation& implementation,
               const evil::EvilOptions& options) {
  return replayOnce(transcript, implementation, options, options.budgets.largeGames).first;
}

std::vector<Finding> judgeTranscripts(const std::vector<Transcript>& transcripts,
                                      Implementation& implementation, const Judgement& behavior,
                                      const evil::EvilOptions& options, double untilClock) {
  const auto passed = [&](const std::string& id) {
    return std::ranges::find(behavior.findings, id, &Finding::id)->status != Status::Fail;
  };
  std::vector<Finding> findings;
  int hangs = 0;
  for (const Transcript& transcript : transcripts) {
    Finding& finding =
        findings.emplace_back(findingFor(transcriptCheck(transcript.name), Status::Blocked));
    const double start = implementation.clock();
    if (!options.wants(finding.id)) {
      finding.status = Status::Skipped;
    } else if (!behavior.notBegun.empty()) {
      finding.message = behavior.notBegun;
    } else if (start > untilClock) {
      finding = outOfTime(transcript);
    } else {
      bool hung = false;
      const double seconds = hangs < kPatientHangs ? untilClock - start : options.budgets.call / 2;
      std::tie(finding, hung) = replayOnce(transcript, implementation, options, seconds);
      hangs += hung ? 1 : 0;
      // A course's own long games bring their own time.
      if (hasBigDictionary(transcript)) untilClock += implementation.clock() - start;
    }
    std::erase_if(finding.causedBy, passed);
  }
  return findings;
}

}  // namespace hangjury
