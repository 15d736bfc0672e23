#include "harness/languages/remote.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr double kStartSeconds = 5;

/// A process that has left this many threads behind is replaced before they slow it down.
constexpr int kMostThreadsLeft = 4;

// Shares of a process's limits.
constexpr double kMostGrowthInRound = 0.2;
constexpr double kFullEnoughToReplace = 0.6;
constexpr double kMayHaveRunOut = 0.9;

constexpr size_t kMostGamesInRound = 512;
constexpr size_t kFewestGamesBetweenChecks = 16;

/// Many times the replies to the largest right game.
constexpr size_t kMostBytesInGame = 12 << 20;

}  // namespace

std::optional<std::string> awaitGreeting(Process& process, LineReader& reader, Greeting& greeting) {
  try {
    LineReader::Stop why = reader.next(kStartSeconds);
    for (; why == LineReader::Stop::None; why = reader.next(kStartSeconds)) {
      if (readGreetingLine(reader.line(), greeting)) return std::nullopt;
    }
    const std::string output = quotedOutput(process.output());
    return (why == LineReader::Stop::Ended
                ? fmt::format("the adapter {} before it was ready.", process.ending())
                : fmt::format("the adapter was not ready within {} s.", kStartSeconds)) +
           (output.empty() ? "" : " It wrote:\n" + output);
  } catch (const ProtocolError& error) {
    return error.what();
  }
}

Remote::Remote(Cell& cell, const Build& build, const Submission& submission)
    : cell_(cell), build_(build), submission_(submission) {
  for (size_t i = 0; i < results_.size(); ++i) {
    results_[i] = build.rules.resultOf(static_cast<Method>(i));
  }
  failure_ = start();
}

StudentCode Remote::studentCode() const {
  StudentCode code{Dialect(submission_.language, build_.rules), greeting_.declarations};
  for (const auto& [key, text] : greeting_.spellings) code.dialect.respell(key, text);
  code.declarations.insert(build_.declarations.begin(), build_.declarations.end());
  for (auto& [method, frame] : code.declarations)
    frame.file = pathAsHandedIn(submission_, frame.file);
  return code;
}

std::optional<std::string> Remote::start() {
  process_ = cell_.start(build_.adapter);
  reader_.emplace(*process_);
  gamesInProcess_ = threadsLeft_ = 0;
  gamesSinceCheck_ = 0;
  Greeting greeting;
  std::optional<std::string> failure = awaitGreeting(*process_, *reader_, greeting);
  if (failure) {
    stop();
  } else {
    greeting_ = std::move(greeting);
    greeting_.abilities.also = !build_.adapterIsForeign;
    fullness_ = process_->fullness();
  }
  return failure;
}

void Remote::stop() {
  earlierSeconds_ = clock();
  reader_.reset();
  process_.reset();
}

double Remote::clock() { return earlierSeconds_ + (process_ ? process_->clock() : 0); }

Trace Remote::play(const Scenario& scenario) {
  return playAll({&scenario, 1}, std::numeric_limits<double>::infinity()).front();
}

std::vector<Trace> Remote::playAll(std::span<const Scenario> scenarios, double untilClock) {
  std::vector<Trace> traces;
  while (traces.size() < scenarios.size()) {
    const std::span<const Scenario> rest = scenarios.subspan(traces.size());
    if (rest[0].fresh && !greeting_.canReset && gamesInProcess_ > 0) stop();
    if (const auto failure = failure_ || process_ ? failure_ : start()) {
      traces.push_back({{.result = Result::Died, .whileLoading = true, .text = *failure}});
      break;
    }
    if (playRound(rest, troubled_ || scenarios.size() == 1, untilClock, traces)) break;
  }
  return traces;
}

bool Remote::playRound(std::span<const Scenario> scenarios, bool careful, double untilClock,
                       std::vector<Trace>& traces) {
  const size_t before = traces.size();
  const size_t sent = send(scenarios.first(std::min(scenarios.size(), gamesInRound_)), careful);
  for (size_t i = 0; i < sent && process_; ++i) {
    Trace trace = receive(scenarios[i], untilClock - earlierSeconds_);
    const Outcome* abnormal = abnormalCall(trace);
    troubled_ = troubled_ || abnormal != nullptr;
    if (abnormal != nullptr || threadsLeft_ >= kMostThreadsLeft) stop();
    if (abnormal != nullptr && !abnormal->outOfBudget) {
      // Replies may have been held back, so only a careful replay can tell which call it was. And
      // it may be the doing of earlier games, which a new process rules out.
      const bool isOwnDoing = gamesInProcess_ == 1 || abnormal->threw(Thrown::StackOverflow) ||
                              (abnormal->result == Result::Hung && hasHung_);
      if (!careful || !isOwnDoing) return false;
      hasHung_ |= abnormal->result == Result::Hung;
    }
    traces.push_back(std::move(trace));
    const bool late =
        i + 1 < scenarios.size() && (!process_ || !reader_->ready()) && clock() > untilClock;
    if (late && i + 1 < sent) stop();
    if (late || abnormal != nullptr) return true;
  }
  if (process_ && checkFullness() && gamesInProcess_ > 1) traces.resize(before);
  return false;
}

bool Remote::checkFullness() {
  if (gamesSinceCheck_ < std::min(gamesInRound_, kFewestGamesBetweenChecks)) return false;
  const size_t games = std::exchange(gamesSinceCheck_, 0);
  const double before = std::exchange(fullness_, process_->fullness());
  if (fullness_ - before > kMostGrowthInRound || fullness_ > kMayHaveRunOut) {
    gamesInRound_ = std::max<size_t>(games / 4, 1);
  } else {
    gamesInRound_ = std::clamp(2 * games, gamesInRound_, kMostGamesInRound);
  }
  if (fullness_ > kFullEnoughToReplace) stop();
  return fullness_ > kMayHaveRunOut;
}

size_t Remote::send(std::span<const Scenario> scenarios, bool careful) {
  std::string requests;
  size_t sent = 0;
  for (; sent < scenarios.size(); ++sent) {
    const bool fresh = scenarios[sent].fresh;
    if (fresh && !greeting_.canReset && sent > 0) break;
    writeScenario(scenarios[sent], build_.rules, careful, greeting_, requests);
  }
  process_->send(requests);
  gamesSinceCheck_ += sent;
  return sent;
}

Trace Remote::receive(const Scenario& scenario, double untilClock) {
  // A runtime is slow in its first games. Once the code has really hung, that is no excuse.
  const double seconds = scenario.secondsPerCall + (gamesInProcess_++ < 20 && !hasHung_ ? 0.5 : 0);
  Allowance allowance{seconds, scenario.secondsInAll, untilClock};
  Outcome loading = receive(Result::Done, allowance);
  Trace trace;
  trace.reserve(scenario.calls.size());
  for (const Call& call : scenario.calls) {
    if (loading.endedTheRun() || (!trace.empty() && trace.back().endedTheRun())) break;
    trace.push_back(receive(results_[static_cast<size_t>(call.method)], allowance));
  }
  if (!loading.returned()) {
    loading.whileLoading = true;
    if (!trace.empty() && trace.back().endedTheRun()) stop();
    trace = {std::move(loading)};
  } else {
    trace[0].printed.insert(0, loading.printed);
    trace[0].readInput |= loading.readInput;
    trace[0].brokeStreams |= loading.brokeStreams;
    trace[0].leftThreads |= loading.leftThreads;
  }
  if (Outcome& last = trace.back(); last.result == Result::Hung) {
    last.text = last.outOfBudget ? "had not returned when the time for the games ran out"
                                 : fmt::format("did not return within {} s: {}",
                                               scenario.secondsPerCall, last.text);
  }
  return trace;
}

Outcome Remote::receive(Result expected, Allowance& game) {
  Outcome outcome;
  std::optional<double> deadline;
  const double idleBefore = process_->idleSeconds();
  try {
    do {
      // Reading the clock takes a system call, so time is counted from the first wait.
      if (!deadline && !reader_->ready()) {
        const double now = process_->clock();
        game.untilClock = std::min(game.untilClock, now + game.secondsInAll);
        deadline = std::min(now + game.secondsPerCall, game.untilClock);
      }
      const LineReader::Stop why = reader_->next(deadline.value_or(game.untilClock));
      if (why == LineReader::Stop::TimeUp) {
        outcome.result = Result::Hung;
        outcome.outOfBudget = deadline.value_or(game.untilClock) >= game.untilClock;
        outcome.waited = process_->idleSeconds() - idleBefore > game.secondsPerCall / 2;
        outcome.text = outcome.waited                 ? "it was sleeping or waiting"
                       : outcome.printed.size() > 100 ? "it kept printing, as in an endless loop"
                                                      : "it kept running, as in an endless loop";
        break;
      }
      if (why == LineReader::Stop::Ended) {
        outcome.result = Result::Died;
        outcome.text = describeEnd();
        break;
      }
      game.bytesUsed += reader_->line().size();
      if (why == LineReader::Stop::TooLong || game.bytesUsed > kMostBytesInGame) {
        outcome.result = Result::Died;
        outcome.text = "returned far more than any game holds";
        break;
      }
    } while (!readReplyLine(reader_->line(), expected, outcome));
  } catch (const ProtocolError& error) {
    // Our own adapters go wrong only if the submission meddles.
    if (build_.adapterIsForeign) failure_ = error.what();
    outcome = {.result = Result::Died,
               .text = fmt::format("got no valid answer; {}", error.what())};
  }
  if (outcome.result == Result::Died && build_.explainDeath) {
    build_.explainDeath(process_->output(), outcome);
  }
  threadsLeft_ += outcome.leftThreads ? 1 : 0;
  for (Frame& frame : outcome.frames) frame.file = pathAsHandedIn(submission_, frame.file);
  return outcome;
}

std::string Remote::describeEnd() const {
  return process_->exitStatus() ? "ended the whole program: it " + process_->ending()
                                : "made the program crash: it " + process_->ending();
}

}  // namespace hangjury
