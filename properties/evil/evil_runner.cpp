#include "properties/evil/evil_runner.h"

#include "properties/engine/test_run.h"
#include "properties/evil/checks/likeness.h"
#include "properties/evil/leave_out.h"
#include "properties/evil/smaller_cases.h"

namespace hangjury::evil {
namespace {

/// Scenarios sent at once: enough to hide the cost of a round trip.
constexpr size_t kBatch = 128;

// How many later cases are played when each needs a fresh state.
constexpr size_t kCasesWithQuickReset = 1000;
constexpr size_t kCasesWithSlowReset = 200;

constexpr size_t kMostWordsInPair = 100;

/// Only a large game has to finish in time. Any other is just cut short when time runs out.
bool isCutShort(const Scenario& scenario, const Trace& trace) {
  return !trace.empty() && trace.back().outOfBudget && !isLarge(scenario.managers[0]);
}

/// A thousand words may make as many families, which no real dictionary does, and right code may
/// compare each with each.
double secondsPerCall(const Setup& setup, const Budgets& budgets) {
  const size_t thousands = setup.dictionary->size() / 1000;
  return isLarge(setup) ? budgets.largeGames : budgets.call * static_cast<double>(1 + thousands);
}

/// A large game on a small share of the largest dictionary has that share of the time, three times
/// over. Code that needs more could not finish the largest, and is found out sooner.
double secondsForLargeGame(const Setup& setup, const Plan& plan, const Budgets& budgets) {
  constexpr double kMargin = 3;
  size_t most = setup.dictionary->size();
  for (const TestCase& large : plan.large)
    most = std::max(most, large.game.setup.dictionary->size());
  return kMargin * budgets.largeGames * static_cast<double>(setup.dictionary->size()) /
         static_cast<double>(most);
}

/// As a course's driver does, asks for a word only after the last guess.
void askForWordLast(Scenario& scenario) {
  std::array<bool, 2> guessFollows{};
  for (size_t i = scenario.calls.size(); i-- > 0;) {
    const Call call = scenario.calls[i];
    guessFollows.at(call.manager) |= call.method == Method::Record;
    if (call.method == Method::AnyWord && guessFollows.at(call.manager)) {
      scenario.calls.erase(scenario.calls.begin() + static_cast<long>(i));
    }
  }
}

std::vector<EvilCheck> checksFor(const Rules& rules, const Abilities& abilities) {
  std::vector<EvilCheck> checks = behaviorChecks(PreparedRules(rules));
  for (EvilCheck& check : checks) {
    if (appliesTo(check, abilities)) continue;
    check.whySkipped = check.use.applies
                           ? "This does not apply to this language, or cannot be observed in it."
                           : "This does not apply to this course.";
  }
  return checks;
}

}  // namespace

EvilRunner::EvilRunner(Implementation& implementation, const Plan& plan, const EvilOptions& options)
    : Runner({.restartLimits = kRestartLimits, .sharedStateCheck = "games-independent"},
             checksFor(options.rules, implementation.abilities())),
      implementation_(implementation),
      plan_(plan),
      options_(options),
      rules_(options.rules),
      abilities_(implementation.abilities()) {}

std::string EvilRunner::playPlan(engine::TestRun<EvilTypes>& run) {
  progress_ = Progress(options_.hasLogic);
  threadNote_.clear();
  noticeWhetherLookingMatters(run);
  run.playTypical(plan_.ordinary);
  run.playCore(plan_.core);
  if (std::ranges::any_of(checks(), options_.wants, &EvilCheck::id)) playLaterCases(run);
  if (options_.creditsParts ? progress_.anythingWorks() : progress_.begun()) return "";
  return "The work is not begun: " + options_.code.dialect.fill("record", {{"letter", "a"}}) +
         " and every other guess change nothing.";
}

void EvilRunner::playLaterCases(engine::TestRun<EvilTypes>& run) {
  if (run.isolated()) run.playLater(pairsEndingIn(*run.earlierSuspect));
  size_t count = plan_.later.size();
  if (run.isolated()) {
    count = std::min(count, abilities_.quickReset ? kCasesWithQuickReset : kCasesWithSlowReset);
  }
  run.playLater(std::span(plan_.later).first(count));
  if (options_.wants("large-dictionary")) run.playLarge(plan_.large, "large-dictionary");
}

std::vector<TestCase> EvilRunner::pairsEndingIn(const TestCase& suspect) const {
  std::vector<TestCase> pairs;
  if (suspect.other || isLarge(suspect.game.setup)) return pairs;
  const auto addAfter = [&](const Game& earlier) {
    if (earlier.setup.dictionary->size() <= kMostWordsInPair)
      pairs.push_back({earlier, Purpose::Independence, kOneAfterTheOther, suspect.game});
  };
  addAfter(suspect.game);
  for (const TestCase& earlier : plan_.core) addAfter(earlier.game);
  return pairs;
}

double EvilRunner::clock() { return implementation_.clock(); }

void EvilRunner::noticeWhetherLookingMatters(engine::TestRun<EvilTypes>& run) {
  if (!rules_.has(Method::AnyWord) || lookingMatters_) return;
  for (const int variant : {kNoAccessor, kAccessorsTwice}) {
    const SharedPlayed played =
        replay(lookingCase(rules_, variant), {true, run.coreDeadline(), run.restarts});
    if (findFailure(run.evidenceFor("call-order").check(), "", played)) lookingMatters_ = true;
  }
}

void EvilRunner::addScenarios(const TestCase& testCase, const engine::PlayTerms& terms,
                              std::vector<Scenario>& scenarios) const {
  const Budgets& budgets = options_.budgets;
  const Setup& setup = testCase.game.setup;
  const size_t before = scenarios.size();
  for (Scenario& scenario : scenariosFor(testCase, rules_)) {
    removeAvoided(scenario, terms.restarts);
    scenario.fresh = terms.fresh;
    // The plain run of a comparison is spared too, or its steps would be judged.
    const bool isWatched = testCase.purpose == Purpose::CallOrder && scenarios.size() > before;
    if (lookingMatters_ && !isWatched) askForWordLast(scenario);
    scenario.secondsPerCall = secondsPerCall(setup, budgets);
    if (isLarge(setup)) scenario.secondsInAll = secondsForLargeGame(setup, plan_, budgets);
    scenarios.push_back(std::move(scenario));
  }
}

EvilRunner::Batch EvilRunner::playSome(std::span<const TestCase> cases,
                                       const engine::PlayTerms& terms) {
  struct Entry {
    TestCase testCase;
    size_t place;  ///< Among `cases`.
    size_t first;  ///< Among `scenarios`.
    size_t count;
  };
  std::vector<Entry> entries;
  std::vector<Scenario> scenarios;
  Batch batch;
  while (batch.used < cases.size() && scenarios.size() < kBatch) {
    const std::optional<TestCase> testCase = withoutAvoided(cases[batch.used++], terms.restarts);
    if (!testCase || (testCase->purpose == Purpose::Also && !abilities_.also)) continue;
    const size_t first = scenarios.size();
    addScenarios(*testCase, terms, scenarios);
    entries.push_back({*testCase, batch.used - 1, first, scenarios.size() - first});
    if (isLarge(testCase->game.setup)) break;
  }
  if (entries.empty()) return batch;

  std::vector<Trace> traces = implementation_.playAll(scenarios, terms.untilClock);
  if (isCutShort(scenarios[traces.size() - 1], traces.back())) traces.pop_back();
  const bool brokeDown = !traces.empty() && abnormalCall(traces.back()) != nullptr;
  for (Entry& entry : entries) {
    const size_t count =
        std::min(entry.count, traces.size() - std::min(entry.first, traces.size()));
    if (count == 0 || (count < entry.count && !brokeDown)) {
      batch.used = entry.place;
      break;
    }
    batch.played.push_back(std::make_shared<const PlayedCase>(
        std::move(entry.testCase), std::span(scenarios).subspan(entry.first, entry.count),
        std::span(traces).subspan(entry.first, count), rules_, abilities_));
    countBreakdowns(*batch.played.back(), terms.restarts);
    watch(*batch.played.back());
  }
  return batch;
}

void EvilRunner::watch(const PlayedCase& played) {
  for (const PlayedScenario& one : played.scenarios()) {
    progress_.watch(one);
    for (const Step& step : one.steps[0]) {
      if (step.model == nullptr || !unlikeSolution_.empty()) break;
      if (const auto breach = differenceFromModel(step))
        unlikeSolution_ = describeBreach(step, *breach, options_.code.dialect);
    }
    const auto outcome = std::ranges::find_if(one.trace, &Outcome::leftThreads);
    if (outcome == one.trace.end() || !threadNote_.empty()) continue;
    const Call& call = one.scenario.calls[one.indexOf(&*outcome)];
    threadNote_ = options_.code.dialect.call(call, one.scenario.managers[call.manager]) +
                  " left a thread running after it returned. The assignment needs no threads.";
  }
}

EvilRunner::SharedPlayed EvilRunner::replay(const TestCase& testCase,
                                            const engine::PlayTerms& terms) {
  std::vector<Scenario> scenarios;
  addScenarios(testCase, terms, scenarios);
  std::vector<Trace> traces;
  for (const Scenario& scenario : scenarios) {
    traces.push_back(std::move(implementation_.playAll({&scenario, 1}, terms.untilClock).front()));
    if (isCutShort(scenario, traces.back())) traces.back().pop_back();
    if (abnormalCall(traces.back()) != nullptr || clock() >= terms.untilClock) break;
  }
  return std::make_shared<const PlayedCase>(testCase, scenarios, traces, rules_, abilities_);
}

size_t EvilRunner::gamesIn(const TestCase& testCase) const {
  return scenariosFor(testCase, rules_).size();
}

bool EvilRunner::isSimpler(const EvilFailure& left, const EvilFailure& right) const {
  return evil::isSimpler(left.played->testCase(), right.played->testCase());
}

EvilRunner::Reproduction EvilRunner::reproductionOf(const EvilFailure& failure) const {
  const TestCase testCase = failure.played->caseOf(*failure.step);
  return {.testCase = testCase,
          .hangs = failure.breach.at->result == Result::Hung,
          .canShrink = !isLarge(testCase.game.setup)};
}

EvilRunner::SmallerCases EvilRunner::smallerCases(const TestCase& testCase, size_t skipped) const {
  return [testCase, next = evil::smallerCases(testCase, skipped, rules_)] {
    const std::optional<TestCase> smaller = next();
    return smaller ? std::optional(SmallerCase{*smaller, costOfTrying(*smaller, testCase)})
                   : std::nullopt;
  };
}

void EvilRunner::explain(Finding& finding, const EvilCheck& check, const EvilFailure& failure,
                         double untilClock) {
  failingCases_[check.id] = reproductionOf(failure).testCase;
  explainBreach(finding, check.use, *failure.step, failure.breach, options_.code, implementation_,
                untilClock);
}

std::string EvilRunner::describeBeside(const EvilFailure& failure,
                                       const EvilFailure& explained) const {
  const Outcome& call = *failure.breach.at;
  if (call.threw(Thrown::Other) && call.text == explained.breach.at->text) return "";
  return describeBreach(*failure.step, failure.breach, options_.code.dialect);
}

}  // namespace hangjury::evil
