#include "harness/cli/play_evil.h"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "golden/transcript.h"
#include "harness/cli/commentator.h"
#include "harness/cli/console_session.h"
#include "harness/cli/opponent.h"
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

}  // namespace

ExitStatus playEvil(const EvilSitting& sitting) {
  ConsoleGame game{.showCount = sitting.showCount ? ShowCount::Number : ShowCount::No,
                   .setup = {dictionaryToPlay(sitting.dictionaries)}};
  Opponent opponent(sitting.path, sitting.flags);
  game.blank = opponent.rubric().contract.blank;
  game.greeting = opponent.rubric().welcome + "\n\n";
  Commentator commentator(opponent.rubric().rules(), opponent.implementation().abilities(),
                          opponent.studentCode());

  ConsoleSession session{std::cin, std::cout, ::isatty(STDIN_FILENO) == 0,
                         opponent.rubric().budgets.largeGames};
  if (sitting.explain) {
    session.comment = [&](const Recorder& recorder) { return commentator.comment(recorder); };
  }
  session.epitaph = [&](const Recorder& recorder) {
    return whyItStopped(recorder, opponent.studentCode());
  };
  const std::optional<ConsoleOutput> output = session.play(game, opponent.implementation());
  return (output && output->brokenCall) || commentator.sawBreach() ? kFailed : kPassed;
}

}  // namespace hangjury
