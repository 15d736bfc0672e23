#include "harness/grading/running_solution.h"

#include <algorithm>
#include <limits>
#include <mutex>
#include <set>
#include <unordered_map>

#include "harness/languages/remote.h"
#include "reference/support/digest.h"

namespace hangjury {
namespace {

constexpr size_t kMostGamesRemembered = 8000;
constexpr int kMostSolutionBreakdowns = 5;
constexpr double kLeastSecondsPerCall = 2;

/// The trace as the reference would give it, had it made the solution's choices.
Trace withOnlyTheGame(Trace trace, const Scenario& scenario) {
  std::set<std::pair<uint8_t, Method>> asked;
  for (size_t i = 0; i < trace.size(); ++i) {
    const Call& call = scenario.calls[i];
    const Outcome& given = trace[i];
    Outcome plain{.result = given.result,
                  .thrown = given.thrown,
                  .number = given.number,
                  .items = given.items,
                  .thrownTypes = given.thrownTypes};
    if (given.result == Result::Text) plain.text = given.text;
    if (!given.thrownTypes.empty()) plain.text = given.thrownTypes[0];
    if (given.threw(Thrown::Other)) plain.text = given.text.substr(0, given.text.find(':'));
    if (call.method == Method::Words || call.method == Method::Guesses)
      std::ranges::sort(plain.items);
    if (isAccessor(call.method)) {
      plain.sameObject = !asked.emplace(call.manager, call.method).second;
    } else if (call.method == Method::Record && given.returned()) {
      std::erase_if(asked, [&](const auto& one) { return one.first == call.manager; });
    }
    trace[i] = std::move(plain);
  }
  return trace;
}

class RunningSolution : public Implementation {
 public:
  RunningSolution(Submission solution, const GradingSetup& setup, Worker& worker,
                  const Sandbox& sandbox)
      : solution_(std::move(solution)),
        cell_(sandbox),
        build_(worker.build(solution_, setup, cell_)),
        remote_(cell_, build_, solution_) {}

  Trace play(const Scenario& scenario) override { return playAll({&scenario, 1}, 0).front(); }

  std::vector<Trace> playAll(std::span<const Scenario> scenarios, double /*untilClock*/) override {
    const std::lock_guard lock(mutex_);
    if (known_.size() > kMostGamesRemembered) known_.clear();
    std::vector<std::string> keys;
    std::vector<Scenario> unknown;
    for (const Scenario& scenario : scenarios) {
      Scenario plain{.managers = scenario.managers,
                     .calls = scenario.calls,
                     .secondsPerCall = std::max(scenario.secondsPerCall, kLeastSecondsPerCall)};
      keys.push_back(keyOf(plain));
      // The user's own adapter knows no such call, so there is no answer to compare with.
      if (!remote_.abilities().also &&
          std::ranges::count(plain.calls, Method::Also, &Call::method) > 0)
        known_[keys.back()] = {{.result = Result::Died}};
      if (!known_.contains(keys.back())) unknown.push_back(std::move(plain));
    }
    learn(unknown);
    std::vector<Trace> traces;
    traces.reserve(keys.size());
    for (const std::string& key : keys) traces.push_back(known_.at(key));
    return traces;
  }

 private:
  std::string keyOf(const Scenario& scenario) const {
    std::string requests;
    writeScenario(scenario, build_.rules, /*careful=*/false, remote_.greeting(), requests);
    return sha256(requests);
  }

  void learn(std::span<const Scenario> scenarios) {
    while (!scenarios.empty()) {
      if (breakdowns_ >= kMostSolutionBreakdowns)
        throw SandboxError("the course's solution keeps hanging or crashing");
      for (Trace& trace : remote_.playAll(scenarios, std::numeric_limits<double>::infinity())) {
        breakdowns_ += abnormalCall(trace) != nullptr ? 1 : 0;
        known_[keyOf(scenarios[0])] = withOnlyTheGame(std::move(trace), scenarios[0]);
        scenarios = scenarios.subspan(1);
      }
    }
  }

  Submission solution_;
  Cell cell_;
  Build build_;
  Remote remote_;
  std::mutex mutex_;
  std::unordered_map<std::string, Trace> known_;  ///< By the digest of the requests.
  int breakdowns_ = 0;
};

}  // namespace

std::shared_ptr<Implementation> runSolution(const Submission& solution, const GradingSetup& setup,
                                            Worker& worker, const Sandbox& sandbox) {
  return std::make_shared<RunningSolution>(solution, setup, worker, sandbox);
}

}  // namespace hangjury
