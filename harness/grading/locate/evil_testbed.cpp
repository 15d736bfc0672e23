#include "harness/grading/locate/evil_testbed.h"

#include <algorithm>

#include "reference/support/disk.h"
#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr int kMostBreakdowns = 3;
/// Only code that is very slow comes near this. For all other, the search counts its effort.
constexpr double kMostSeconds = 6;

/// With this edit on, the copy adds the number of each edit that it reaches to a file.
constexpr int kTracing = 0;
constexpr const char* kReachedFile = "reached";

Build withEnvironment(Build build, const std::vector<std::string>& environment) {
  std::ranges::copy(environment, std::back_inserter(build.adapter.environment));
  return build;
}

}  // namespace

EvilTestbed::EvilTestbed(const Candidate& candidate, const Proposals& proposals,
                         std::vector<evil::TestCase> games, bool sharesState)
    : cell_(candidate.cell),
      build_(withEnvironment(candidate.build, proposals.environment)),
      remote_(cell_, build_, candidate.submission),
      rules_(build_.rules),
      checks_(behaviorChecks(rules_)),
      cases_(std::move(games)) {
  if (remote_.adapterFailure()) throw SandboxError(*remote_.adapterFailure());
  std::erase_if(checks_, [&](const evil::EvilCheck& check) {
    return check.tolerated > 0 || !appliesTo(check, remote_.abilities());
  });
  std::erase_if(cases_, [](const evil::TestCase& one) { return evil::isHeavy(one.game.setup); });
  std::ranges::stable_sort(cases_, evil::isSimpler);
  for (const evil::TestCase& one : cases_) {
    for (Scenario& scenario : scenarios_.emplace_back(scenariosFor(one, rules_))) {
      scenario.fresh = sharesState;
    }
  }
}

std::optional<size_t> EvilTestbed::indexOf(const std::string& check) const {
  const auto found = std::ranges::find(checks_, check, &evil::EvilCheck::id);
  return found == checks_.end() ? std::nullopt : std::optional<size_t>(found - checks_.begin());
}

bool EvilTestbed::gaveUp() {
  return breakdowns_ >= kMostBreakdowns || remote_.clock() > kMostSeconds;
}

std::vector<GameVerdicts> EvilTestbed::play(std::span<const EditTrial> trials) {
  std::vector<Scenario> scenarios;
  for (const EditTrial& trial : trials) {
    for (const Scenario& scenario : scenarios_[trial.game]) {
      scenarios.emplace_back(scenario).edits = trial.edits;
    }
  }
  std::vector<Trace> traces;
  while (traces.size() < scenarios.size() && !gaveUp()) {
    std::ranges::move(remote_.playAll(std::span(scenarios).subspan(traces.size()), kMostSeconds),
                      std::back_inserter(traces));
    if (abnormalCall(traces.back()) != nullptr) ++breakdowns_;
  }
  std::vector<GameVerdicts> verdicts(trials.size(), {.broken = CheckSet().set()});
  size_t first = 0;
  for (size_t i = 0; i < trials.size(); ++i) {
    const size_t count = scenarios_[trials[i].game].size();
    if (first + count > traces.size()) break;
    verdicts[i] = judge(trials[i].game, std::span(scenarios).subspan(first, count),
                        std::span(traces).subspan(first, count));
    first += count;
  }
  return verdicts;
}

GameVerdicts EvilTestbed::judge(size_t game, std::span<Scenario> scenarios,
                                std::span<Trace> traces) const {
  const evil::PlayedCase played(cases_[game], scenarios, traces, rules_, remote_.abilities());
  GameVerdicts all;
  for (size_t i = 0; i < checks_.size(); ++i) {
    played.forEachStep(checks_[i].use, [&](const evil::Step& step) {
      if (all.broken[i]) return;
      const evil::EvilVerdict verdict = checks_[i].judge(step);
      all.broken[i] = verdict.breach.has_value();
      if (!verdict.breach && (verdict.cases > 0 || verdict.trivial)) ++all.kept.at(i);
    });
  }
  return all;
}

std::set<int> EvilTestbed::reached(std::vector<EditTrial> trials) {
  for (EditTrial& trial : trials) trial.edits.push_back(kTracing);
  cell_.write(kReachedFile, "");
  play(trials);
  std::set<int> edits;
  for (const std::string& line : splitLines(cell_.read(kReachedFile, kMebibyte).value_or(""))) {
    edits.insert(parseNumber<int>(line).value_or(kTracing));
  }
  edits.erase(kTracing);
  return edits;
}

}  // namespace hangjury
