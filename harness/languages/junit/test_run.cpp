#include "harness/languages/junit/test_run.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "harness/languages/wire.h"
#include "harness/sandbox/cell.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

constexpr double kJunitStartSeconds = 20;
constexpr size_t kLongestTestMessage = 1000;

/// Listens to TestRunner.java. The code under test shares its process, so no reply is trusted.
class TestRun {
 public:
  TestRun(const CompiledTests& compiled, const std::set<std::string>& wanted,
          const TestSettings& settings, const Sandbox& sandbox)
      : compiled_(compiled),
        settings_(settings),
        cell_(sandbox),
        takesAll_(wanted.empty()),
        pending_(wanted),
        secondsLeft_(std::max(settings.totalSeconds, settings.seconds)) {}

  std::map<std::string, TestResult> run() {
    runInNewProcess();
    while (!pending_.empty() && secondsLeft_ > 0) runInNewProcess();
    for (const std::string& test : pending_) results_[test].outOfBudget = true;
    return std::move(results_);
  }

 private:
  void runInNewProcess() {
    cell_.clear();
    for (const auto& [path, bytes] : settings_.data.files) cell_.write(path, bytes);
    for (const auto& [path, bytes] : compiled_.files) cell_.write(path, bytes);
    const std::unique_ptr<Process> process = cell_.start(compiled_.runner);
    process->send(wireLine("run", {pending_.begin(), pending_.end()}));
    running_.clear();
    listenTo(*process);
    secondsLeft_ -= process->clock();
  }

  void listenTo(Process& process) {
    LineReader reader(process);
    double deadline = kJunitStartSeconds;
    bool hasBegun = false;
    LineReader::Stop why;
    while ((why = reader.next(deadline)) == LineReader::Stop::None) {
      const std::vector<std::string> fields = splitFields(reader.line());
      if (fields[0] == "end") pending_.clear();
      if (fields[0] == "end" || fields[0] == "spoilt") return;
      if (fields[0] == "running") {
        running_.assign(fields.begin() + 1, fields.end());
        deadline = std::min(process.clock() + settings_.seconds, secondsLeft_);
        hasBegun = true;
        takesAll_ = false;
      } else if (fields.size() >= 2) {
        read(fields);
      }
    }
    if (!hasBegun) throw SandboxError("JUnit did not start:\n" + quotedOutput(process.output()));
    const bool hung = why != LineReader::Stop::Ended;
    if (hung && deadline >= secondsLeft_) return;
    for (const std::string& test : running_) {
      if (pending_.erase(test) == 0) continue;
      results_[test].hung = hung;
      fail(results_[test], hung
                               ? fmt::format("The test did not end within {} s.", settings_.seconds)
                               : "The test ended the whole program: it " + process.ending() + ".");
    }
  }

  void read(const std::vector<std::string>& fields) {
    const std::string& verb = fields[0];
    if (verb == "found" && (takesAll_ || pending_.contains(fields[1]))) {
      pending_.insert(fields[1]);
      results_[fields[1]] = {.title = printableLine(fields.back())};
    }
    const auto found = results_.find(fields[1]);
    if (found == results_.end()) return;
    TestResult& result = found->second;
    if (verb == "done") pending_.erase(fields[1]);
    if (verb == "passed") ++result.passed;
    if (verb == "skipped") ++result.skipped;
    if (verb == "aborted") ++result.aborted;
    if (verb != "failed" || fields.size() < 3) return;
    for (size_t i = 3; result.failed == 0 && i + 1 < fields.size(); i += 2) {
      result.frames.push_back({fields[i], parseNumber<int>(fields[i + 1]).value_or(0)});
    }
    fail(result, fields[2]);
  }

  static void fail(TestResult& result, const std::string& message) {
    if (result.failed++ == 0) result.failure = shortened(printable(message), kLongestTestMessage);
  }

  const CompiledTests& compiled_;
  const TestSettings& settings_;
  Cell cell_;
  bool takesAll_;
  std::set<std::string> pending_;
  std::vector<std::string> running_;
  double secondsLeft_;
  std::map<std::string, TestResult> results_;
};

}  // namespace

std::map<std::string, TestResult> runJunit(const CompiledTests& compiled,
                                           const std::set<std::string>& wanted,
                                           const TestSettings& settings, const Sandbox& sandbox) {
  return TestRun(compiled, wanted, settings, sandbox).run();
}

}  // namespace hangjury
