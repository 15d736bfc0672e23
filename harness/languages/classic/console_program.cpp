#include "harness/languages/classic/console_program.h"

#include <utility>

#include "harness/languages/classic/recording.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr double kProgramStartSeconds = 1.5;

/// With `{dictionary}` and `{rounds}` filled in; if they hold neither, with the two values added.
std::vector<std::string> argumentsForGame(std::vector<std::string> arguments,
                                          const std::string& dictionary, int rounds) {
  const std::vector<std::string> given = arguments;
  for (std::string& argument : arguments) {
    argument = replaceAll(replaceAll(argument, "{rounds}", std::to_string(rounds)), "{dictionary}",
                          dictionary);
  }
  if (arguments == given) arguments.insert(arguments.end(), {dictionary, std::to_string(rounds)});
  return arguments;
}

}  // namespace

ConsoleProgram::ConsoleProgram(Cell& cell, Command command, double secondsPerLine)
    : cell_(cell), command_(std::move(command)), secondsPerLine_(secondsPerLine) {
  command_.console = command_.terminal = true;
  command_.environment.emplace_back("TERM=xterm");
}

ConsoleRun ConsoleProgram::play(const ConsoleInput& scenario) {
  Command command = command_;
  command.arguments = argumentsForGame(
      command.arguments, cell_.folder() / placeDictionary(scenario, cell_), scenario.rounds);
  const std::unique_ptr<Process> process = cell_.start(command);
  ConsoleRun trace = converse(*process, scenario);
  secondsUsed_ += process->clock();
  // The folder has another name in each run, and stack traces show it.
  for (std::string& piece : trace.output) {
    piece = replaceAll(piece, cell_.folder().string() + "/", "");
  }
  return trace;
}

ConsoleRun ConsoleProgram::converse(Process& process, const ConsoleInput& scenario) {
  const std::vector<std::string>& typed = scenario.typed;
  bool answeredMenu = false;
  Recording recording(process, secondsPerLine_, kProgramStartSeconds);
  for (;;) {
    switch (process.wait(recording.deadline())) {
      case Process::Event::Reply:
        recording.print(std::exchange(process.replies(), {}));
        break;
      case Process::Event::WantsInput:
        answeredMenu = !answeredMenu && scenario.menu.isAskedIn(recording.sinceRead());
        if (answeredMenu) {
          process.send(scenario.menu.answer + '\n');
          recording.print("\n");
          break;
        }
        if (recording.linesRead() == typed.size()) {
          return std::move(recording).end(Ending::WantsInput);
        }
        process.send(typed[recording.linesRead()] + '\n');
        recording.read();
        break;
      case Process::Event::TimeUp:
        return std::move(recording).timeUp();
      case Process::Event::Ended:
      case Process::Event::OverLimit:
        return process.exitStatus() == 0
                   ? std::move(recording).end(Ending::Finished)
                   : std::move(recording).end(Ending::Crash, "it " + process.ending());
    }
  }
}

}  // namespace hangjury::classic
