#include "harness/cli/play.h"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "golden/transcript.h"
#include "harness/cli/evil/console_session.h"
#include "harness/cli/evil/loaded_implementation.h"
#include "harness/cli/evil/step_explainer.h"
#include "harness/reports/layout.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Without the names, possessives and accented words of the system's list.
Words systemWords() {
  const std::filesystem::path list = "/usr/share/dict/words";
  if (::access(list.c_str(), R_OK) != 0) return {};
  Words words = splitWords(readTextFile(list));
  std::erase_if(words, [](const std::string& word) {
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
  });
  return words;
}

Dictionary dictionaryToPlay(const std::vector<std::filesystem::path>& paths) {
  Words words = paths.empty() ? systemWords() : Words();
  std::vector<NamedDictionary> lists;
  std::ranges::transform(paths, std::back_inserter(lists), readDictionary);
  if (words.empty() && lists.empty()) lists = builtInDictionaries();
  for (const NamedDictionary& list : lists)
    std::ranges::copy(*list.words, std::back_inserter(words));
  return dictionaryOf(std::move(words));
}

std::string whyItStopped(const Recorder& recorder, const StudentCode& code) {
  const size_t call = *recorder.output().brokenCall;
  const Outcome& outcome = recorder.trace()[call];
  Finding stack;
  evil::addFrames(stack, outcome.frames);
  std::string text = hanging(
      "", fmt::format("The game cannot go on, because {}{}.",
                      evil::describeCall(recorder.scenario(), recorder.trace(), call, code.dialect),
                      outcome.brokeStreams ? ", and closed or replaced a standard stream" : ""));
  for (const std::string& line : splitLines(stack.detail)) text += "    " + line + '\n';
  return '\n' + text + "Run hangjury check on it to find the smallest game that shows this.\n";
}

class PlayableEvil : public PlayableGame {
 public:
  std::string name() const override { return "evil"; }

  std::vector<Option> options() override {
    std::vector<Option> all{
        {"--show-count", "", "Show the number of words left", into(showCount_)},
        {"--explain", "", "Show the families after each guess, and any rule that is broken",
         into(explain_)}};
    std::ranges::copy(flags_.runningOptions(), std::back_inserter(all));
    return all;
  }

  /// Fails if the submission stops the game, or if --explain finds that it breaks a rule.
  ExitStatus play(const std::string& submission,
                  const std::vector<std::filesystem::path>& dictionaries) override {
    const std::string path =
        submission.empty() && !flags_.grading.command.empty() ? "." : submission;
    ConsoleGame game{.showCount = showCount_ ? ShowCount::Number : ShowCount::No,
                     .setup = {dictionaryToPlay(dictionaries)}};
    flags_.grading.mayLackSolution = true;
    LoadedImplementation loaded(path, flags_);
    game.blank = loaded.rubric().contract.blank;
    game.greeting = loaded.rubric().welcome + "\n\n";
    StepExplainer explainer(loaded.rubric().rules(), loaded.implementation().abilities(),
                            loaded.studentCode());

    ConsoleSession session{std::cin, std::cout, ::isatty(STDIN_FILENO) == 0,
                           loaded.rubric().budgets.largeGames};
    if (explain_) {
      session.comment = [&](const Recorder& recorder) { return explainer.comment(recorder); };
    }
    session.explainStop = [&](const Recorder& recorder) {
      return whyItStopped(recorder, loaded.studentCode());
    };
    const std::optional<ConsoleOutput> output = session.play(game, loaded.implementation());
    return (output && output->brokenCall) || explainer.sawBreach() ? kFailed : kPassed;
  }

 private:
  bool showCount_ = false;
  bool explain_ = false;
  GradingFlags flags_;
};

}  // namespace

std::unique_ptr<PlayableGame> playableEvil() { return std::make_unique<PlayableEvil>(); }

}  // namespace hangjury
