#include "harness/grading/locate/evil_testbed.h"

#include <algorithm>
#include <map>

#include "reference/support/disk.h"
#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Only code that is very slow comes near this. For all other, the search counts its effort.
constexpr double kMostSeconds = 6;

/// Far fewer than make a loop seem endless.
constexpr size_t kMostWords = 1500;
constexpr int kMostLetters = 200;

// For counting effort.
constexpr size_t kLettersInSmallGame = 200;
constexpr int kEffortOfFreshState = 4;

constexpr const char* kTraceFile = "ran";

uint16_t digestOf(const Outcome& call) {
  return static_cast<uint16_t>(
      std::hash<std::string>()(std::to_string(call.number) + call.text + join(call.items, " ")));
}

/// Whether the value is wrong, and not which object it is, that it came, or what else the call did.
bool isOfValue(const evil::Breach& breach) {
  return breach.deed.empty() && !breach.expected.sameObject &&
         breach.expected.result != Result::Threw;
}

/// For each edit, the statements of which one must run for it to matter. A line with no statement,
/// such as a field's, has none. Nor has a move, since the statement may be needed where it goes.
std::vector<EditSet> markersOf(const std::vector<Edit>& edits) {
  std::map<std::pair<std::string, int>, EditSet> byLine;
  for (size_t i = 0; i < edits.size(); ++i) {
    if (edits[i].kind == "none")
      byLine[{edits[i].file, edits[i].line}].push_back(static_cast<int>(i + 1));
  }
  std::vector<EditSet> markers(1);
  for (const Edit& edit : edits) {
    markers.push_back(edit.kind == "none"        ? EditSet{static_cast<int>(markers.size())}
                      : edit.kind == "misplaced" ? EditSet()
                                                 : byLine[{edit.file, edit.line}]);
  }
  return markers;
}

}  // namespace

EvilTestbed::EvilTestbed(Remote& remote, const Candidate& candidate, const Proposals& proposals,
                         std::vector<evil::TestCase> games, bool sharesState)
    : proposals_(proposals),
      cell_(candidate.cell),
      remote_(remote),
      deadline_(remote.clock() + kMostSeconds),
      rules_(candidate.build.rules),
      checks_(behaviorChecks(rules_)),
      cases_(std::move(games)),
      markers_(markersOf(proposals.edits)) {
  if (remote_.adapterFailure()) throw SandboxError(*remote_.adapterFailure());
  std::erase_if(checks_, [&](const evil::EvilCheck& check) {
    return check.tolerated > 0 || !appliesTo(check, remote_.abilities());
  });
  std::erase_if(cases_, [](const evil::TestCase& one) {
    return one.game.setup.dictionary->size() > kMostWords || one.game.setup.length > kMostLetters;
  });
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
  return breakdowns_ >= proposals_.mostBreakdowns || remote_.clock() > deadline_;
}

std::vector<GameVerdicts> EvilTestbed::play(std::span<const EditTrial> trials) {
  std::vector<Scenario> scenarios;
  for (const EditTrial& trial : trials) {
    for (const Scenario& scenario : scenarios_[trial.game]) {
      EditSet& edits = scenarios.emplace_back(scenario).edits = trial.edits;
      if (trial.isTraced) edits.push_back(-1 - static_cast<int>(&trial - trials.data()));
    }
  }
  const bool isTraced = std::ranges::any_of(trials, &EditTrial::isTraced);
  if (isTraced) {
    cell_.write(kTraceFile, "");
    scenarios.push_back(scenarios_[0][0]);  // A game is reported when the next one starts.
  }
  std::vector<Trace> traces;
  while (traces.size() < scenarios.size() && !gaveUp()) {
    std::ranges::move(remote_.playAll(std::span(scenarios).subspan(traces.size()), deadline_),
                      std::back_inserter(traces));
    if (const Outcome* end = abnormalCall(traces.back())) {
      breakdowns_ += end->whileLoading ? proposals_.mostBreakdowns : 1;  // No edit reaches that.
    }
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
  if (isTraced) readWhatRan(verdicts);
  return verdicts;
}

GameVerdicts EvilTestbed::judge(size_t game, std::span<Scenario> scenarios,
                                std::span<Trace> traces) const {
  const evil::PlayedCase played(cases_[game], scenarios, traces, rules_, remote_.abilities());
  const Setup& setup = cases_[game].game.setup;
  const size_t letters = setup.dictionary->size() * std::max(setup.length, 0);
  GameVerdicts all{.effort = static_cast<int>(1 + letters / kLettersInSmallGame)};
  if (scenarios[0].fresh) all.effort += kEffortOfFreshState;
  for (size_t i = 0; i < checks_.size(); ++i) {
    played.forEachStep(checks_[i].use, [&](const evil::Step& step) {
      if (all.broken[i]) return;
      const evil::EvilVerdict verdict = checks_[i].judge(step);
      all.broken[i] = verdict.breach.has_value();
      if (verdict.breach && isOfValue(*verdict.breach)) {
        all.rightAnswer.at(i) = digestOf(verdict.breach->expected);
        all.wrongAnswer.at(i) = digestOf(*verdict.breach->at);
      }
      if (!verdict.breach && (verdict.cases > 0 || verdict.trivial)) ++all.kept.at(i);
    });
  }
  return all;
}

void EvilTestbed::readWhatRan(std::span<GameVerdicts> verdicts) {
  for (const std::string& line : splitLines(cell_.read(kTraceFile, 4 * kMebibyte).value_or(""))) {
    std::set<int> ran;
    for (const std::string& word : splitWords(line)) ran.insert(parseNumber<int>(word).value_or(0));
    if (ran.empty() || *ran.begin() >= 0 || *ran.begin() < -std::ssize(verdicts)) continue;
    std::vector<bool>& reached = verdicts[-*ran.begin() - 1].reached;
    reached.clear();
    for (const EditSet& markers : markers_) {
      reached.push_back(markers.empty() ||
                        std::ranges::any_of(markers, [&](int one) { return ran.contains(one); }));
    }
  }
}

}  // namespace hangjury
