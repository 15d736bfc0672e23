#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/trace.h"

namespace hangjury::classic {

/// A question that is no part of the game, such as which category to play. A read that follows it
/// gets the answer, and is not counted as a read. It is never answered twice in a row.
struct Menu {
  std::string question;  ///< Bytes that the program prints each time it asks; empty for no menu.
  std::string answer;

  bool isAskedIn(std::string_view output) const {
    return !question.empty() && output.find(question) != output.npos;
  }

  auto operator<=>(const Menu&) const = default;
};

/// All that one run of a program is given.
struct ConsoleInput {
  /// The lines of the dictionary file, each to be ended by a line feed. Nothing means that the
  /// program is given the path of a file that does not exist.
  std::optional<std::vector<std::string>> dictionary;
  int rounds = 1;
  /// Without line feeds. The program gets one line each time it reads, and never more at once.
  std::vector<std::string> typed;
  Menu menu;
  /// The one of `otherFiles` whose path the program is given; empty for the usual dictionary.
  std::string path;
  /// Further dictionaries by their paths. Those of the program that are not here hold `dictionary`.
  std::map<std::string, std::vector<std::string>> otherFiles;

  auto operator<=>(const ConsoleInput&) const = default;
};

/// How a run ended.
enum class Ending {
  Finished,    ///< `startGame` returned, or a whole program ended with status 0.
  WantsInput,  ///< It read when no typed line was left, and was stopped there. Not a fault.
  Threw,       ///< An exception left the constructor or `startGame`.
  Hang,        ///< It took too long over one typed line.
  Crash,       ///< The process died, or a whole program ended with another status.
  Exit,        ///< A class ended the process itself, as with `System.exit`.
};

/// What the constructor threw.
enum class ConstructorThrew { Nothing, IoException, SomethingElse };

/// All that was seen of one run.
struct ConsoleRun {
  /// Standard output as raw bytes: `output[i]` was printed before typed line `i` was read, and the
  /// last piece after the last line that was read. With `WantsInput`, it stops at the unanswered
  /// read: what the program makes of the end of its input is left out. Never empty. A program that
  /// holds its output back unless it has a terminal must be given one.
  std::vector<std::string> output = {""};
  Ending ending = Ending::Finished;
  /// `IoException` includes its subclasses. Unless it is `Nothing`, `ending` is `Threw`.
  ConstructorThrew constructorThrew = ConstructorThrew::Nothing;
  bool tooLongInAll = false;  ///< It is a `Hang` only by the time that the whole game took.
  std::string error;          ///< The exception with its message, the signal or the exit status.
  std::vector<Frame> frames;  ///< Where it threw or exited; innermost first.

  size_t linesRead() const { return output.empty() ? 0 : output.size() - 1; }

  /// Whether it threw, hung, crashed or exited.
  bool brokeDown() const { return ending != Ending::Finished && ending != Ending::WantsInput; }
};

struct Capabilities {
  bool constructor = true;      ///< False for a whole program, which has none to observe.
  bool processPerGame = false;  ///< Each run starts a process, so far fewer are played.
};

/// A classic Hangman to be judged.
class Program {
 public:
  virtual ~Program() = default;

  virtual Capabilities capabilities() const = 0;

  /// The relative paths at which it may look for dictionaries of its own.
  virtual std::vector<std::string> furtherDictionaries() const { return {}; }

  /// Runs the scenario from a fresh state, static fields included, restarting after a hang or
  /// crash. Throws only for a fault of the grader.
  virtual ConsoleRun play(const ConsoleInput& scenario) = 0;

  /// The time all runs so far have taken on the submission's clock (see `Budgets`).
  virtual double secondsUsed() const = 0;
};

}  // namespace hangjury::classic
