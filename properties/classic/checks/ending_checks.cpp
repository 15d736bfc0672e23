#include <fmt/format.h>

#include "properties/classic/checks/check.h"

namespace hangjury::classic {
namespace {

std::string endingMistake(const ObservedGame& game) {
  const ConsoleRun& trace = game.trace;
  if (trace.ending == Ending::Exit) return "exits-the-process";
  if (trace.ending == Ending::Hang) return "";
  const auto mentions = [&](std::string_view text) { return trace.error.find(text) != text.npos; };
  const bool closed =
      mentions("No line found") || mentions("Stream closed") || mentions("Scanner closed");
  return closed ? "closes-the-input" : "";
}

ClassicVerdict judgeRunsCleanly(const PlayedScript& played) {
  return {1, brokeInPlaceOfRefusal(played) ? std::nullopt : judgeEnding(played.game)};
}

}  // namespace

std::string whatHappened(const ConsoleRun& trace) {
  const std::string detail = trace.error.empty() ? "" : " (" + trace.error + ")";
  if (trace.ending == Ending::Threw)
    return "threw " + (trace.error.empty() ? "an exception" : trace.error);
  if (trace.ending == Ending::Hang)
    return "neither read the next line nor finished in time" + detail;
  return (trace.ending == Ending::Exit ? "ended the whole process" : "crashed") + detail;
}

std::optional<Fault> judgeEnding(const ObservedGame& game) {
  const ConsoleRun& trace = game.trace;
  if (!trace.brokeDown()) return std::nullopt;
  const size_t piece = trace.linesRead();
  const std::string subject =
      trace.constructorThrew != ConstructorThrew::Nothing
          ? "Given a good dictionary, your constructor"
      : piece == 0 ? "Before reading any guess, your program"
                   : whenIn({piece, game.scenario.typed.at(piece - 1)}) + ", your program";
  return Fault{piece, fmt::format("{} {}.", subject, whatHappened(trace)),
               "(the game goes on, or returns at its end)", whatHappened(trace),
               endingMistake(game)};
}

std::optional<Fault> judgeMissingDictionary(const ObservedGame& game) {
  const ConsoleRun& trace = game.trace;
  if (trace.constructorThrew == ConstructorThrew::IoException) return std::nullopt;
  const bool wrapped = trace.constructorThrew == ConstructorThrew::SomethingElse;
  const bool stopped = wrapped || (trace.brokeDown() && trace.ending != Ending::Threw);
  const std::string actual = stopped ? whatHappened(trace) : "threw nothing";
  return Fault{0,
               fmt::format("Given the path of a file that does not exist, your {} {}.",
                           stopped && !wrapped ? "program" : "constructor", actual),
               "IOException", actual,
               wrapped   ? "throws-another-exception"
               : stopped ? ""
                         : "exception-swallowed"};
}

ClassicCheck missingDictionaryCheck() {
  return {.id = "classic-missing-dictionary",
          .stage = Stage::Refusing,
          .title = "The constructor throws IOException when the dictionary does not exist.",
          .explanation =
              "The constructor reads the dictionary, and lets its caller deal with a file that "
              "cannot be read. Any subclass of IOException will do. Skipped for a program run as a "
              "command.",
          .diagnoses = {
              {"exception-swallowed", "hide a missing dictionary from the caller",
               "Does the constructor read the file itself, and does it catch what it should "
               "let through?"},
              {"throws-another-exception", "turn the IOException into another exception",
               "The constructor may throw IOException as it is; there is no need to catch it."}}};
}

ClassicCheck runsCleanlyCheck() {
  return {.id = "runs-cleanly",
          .stage = Stage::Guessing,
          .title = "No game hangs, crashes, exits, exhausts memory or throws an exception.",
          .explanation =
              "Whatever the player types, the program answers and reads the next line, and after "
              "the last round it returns. What it does when its input ends is not judged.",
          .judge = judgeRunsCleanly,
          .diagnoses = {{"exits-the-process", "end the process from inside the game",
                         "Return from the method, so that whoever started the game can go on."},
                        {"closes-the-input", "close standard input and read from it again",
                         "Closing a Scanner closes standard input for good."}},
          .isObstacle = true};
}

}  // namespace hangjury::classic
