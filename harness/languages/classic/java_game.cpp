#include "harness/languages/classic/java_game.h"

#include "harness/languages/classic/further_dictionaries.h"
#include "harness/languages/classic/recording.h"
#include "reference/support/printable.h"

namespace hangjury::classic {
namespace {

constexpr double kJvmStartSeconds = 5;
constexpr double kJvmWarmUpSeconds = 1;
constexpr size_t kMostStudentFrames = 8;

/// `how` is the first field of the reply "ended".
ConsoleRun endedAs(const std::string& how, const std::string& error, Recording recording) {
  if (how == "finished") return std::move(recording).end(Ending::Finished);
  if (how == "wants-input") return std::move(recording).end(Ending::WantsInput);
  if (how == "exit") return std::move(recording).end(Ending::Exit, "with System.exit");
  // This costs as much as a crash, and must be tried as seldom.
  if (error.starts_with("java.lang.OutOfMemoryError")) {
    return std::move(recording).end(Ending::Crash, "it ran out of memory");
  }
  ConsoleRun trace = std::move(recording).end(Ending::Threw, error);
  if (how == "constructor-io") trace.constructorThrew = ConstructorThrew::IoException;
  if (how == "constructor-other") trace.constructorThrew = ConstructorThrew::SomethingElse;
  return trace;
}

}  // namespace

JavaGame::JavaGame(Cell& cell, const Build& build, const Submission& submission,
                   double secondsPerLine)
    : cell_(cell),
      build_(build),
      submission_(submission),
      secondsPerLine_(secondsPerLine),
      furtherDictionaries_(furtherDictionariesOf(submission)) {
  start();
}

void JavaGame::start() {
  process_ = cell_.start(build_.adapter);
  reader_.emplace(*process_);
  gamesInProcess_ = 0;
  problems_.clear();
  while (reader_->next(kJvmStartSeconds) == LineReader::Stop::None) {
    const std::vector<std::string> fields = splitFields(reader_->line());
    if (fields[0] != "problem") {
      playable_ = fields[0] == "ready";
      return;
    }
    problems_.push_back({"class", shortened(printableLine(fields.at(1)), 600)});
  }
  throw SandboxError("the Java adapter did not start:\n" + quotedOutput(process_->output()));
}

void JavaGame::stop() {
  earlierSeconds_ = secondsUsed();
  reader_.reset();
  process_.reset();
}

double JavaGame::secondsUsed() const {
  return earlierSeconds_ + (process_ ? process_->clock() : 0);
}

ConsoleRun JavaGame::play(const ConsoleInput& scenario) {
  // With a folder, for a program that looks for categories beside the dictionary.
  const std::string path = "./" + placeDictionary(scenario, cell_, furtherDictionaries_).string();
  ConsoleRun run = playWith(scenario, path, kDictionaryFile);
  // A program that reads a resource of a fixed name lacks its dictionary only if all are missing.
  const bool unmissed = !scenario.dictionary && run.constructorThrew == ConstructorThrew::Nothing;
  return unmissed && run.ending != Ending::Hang ? playWith(scenario, path, path) : run;
}

ConsoleRun JavaGame::playWith(const ConsoleInput& scenario, const std::string& path,
                              const std::string& resource) {
  if (!process_) start();
  std::string request = unwinds_ ? "game unwind" : "game park";
  appendFields(request, {path, resource, std::to_string(scenario.rounds), scenario.menu.question,
                         scenario.menu.answer});
  for (const std::string& line : scenario.typed) appendField(request, line);
  process_->send(request + '\n');

  ConsoleRun trace = receive(scenario);
  hasHung_ = hasHung_ || trace.ending == Ending::Hang;
  const bool alive = trace.ending != Ending::Hang && trace.ending != Ending::Crash;
  if (!alive || !isReadyAgain()) {
    unwinds_ = unwinds_ && trace.ending != Ending::WantsInput && trace.ending != Ending::Exit;
    stop();
  }
  return trace;
}

ConsoleRun JavaGame::receive(const ConsoleInput& scenario) {
  // Once the code has really hung, a cold JVM is less of an excuse.
  const double grace = gamesInProcess_++ == 0 ? kJvmWarmUpSeconds / (hasHung_ ? 4 : 1) : 0;
  Recording recording(*process_, secondsPerLine_, grace);
  std::vector<Frame> frames;
  LineReader::Stop why;
  while ((why = reader_->next(recording.deadline())) == LineReader::Stop::None) {
    const std::vector<std::string> fields = splitFields(reader_->line());
    const auto is = [&](std::string_view verb, size_t count) {
      return fields[0] == verb && fields.size() == count + 1;
    };
    if (is("printed", 1)) {
      recording.print(fields[1]);
    } else if (is("read", 0) && recording.linesRead() < scenario.typed.size()) {
      recording.read();
    } else if (is("frame", 3) && frames.size() < kMostStudentFrames) {
      frames.push_back(
          {pathAsHandedIn(submission_, fields[1]), std::atoi(fields[2].c_str()), fields[3]});
    } else if (is("ended", 2)) {
      ConsoleRun trace = endedAs(fields[1], fields[2], std::move(recording));
      trace.frames = std::move(frames);
      return trace;
    } else {
      break;
    }
  }
  if (why == LineReader::Stop::TimeUp) return std::move(recording).timeUp();
  return std::move(recording).end(Ending::Crash, why == LineReader::Stop::Ended
                                                     ? "it " + process_->ending()
                                                     : "it upset the grader's adapter");
}

bool JavaGame::isReadyAgain() {
  return reader_->next(process_->clock() + secondsPerLine_) == LineReader::Stop::None &&
         reader_->line() == "ready";
}

}  // namespace hangjury::classic
