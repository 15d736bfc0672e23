#include "properties/evil/evil_runner.h"

#include "properties/engine/examination.h"
#include "properties/evil/leave_out.h"
#include "properties/evil/smaller_cases.h"

namespace hangjury::evil {
namespace {

/// Scenarios sent at once: enough to hide the cost of a round trip.
constexpr size_t kBatch = 128;
constexpr size_t kBatchAhead = 512;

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

}  // namespace

EvilRunner::EvilRunner(Implementation& implementation, const Plan& plan, const EvilOptions& options)
    : implementation_(implementation),
      plan_(plan),
      options_(options),
      rules_(options.rules),
      abilities_(implementation.abilities()),
      checks_(behaviorChecks(rules_)) {}

const engine::GameFacts& EvilRunner::facts() const {
  static const engine::GameFacts facts{attribution(), kRestartLimits, "games-independent"};
  return facts;
}

std::string EvilRunner::whySkipped(const EvilCheck& check) const {
  if (appliesTo(check, abilities_)) return "";
  return check.use.applies ? "This does not apply to this language, or cannot be observed in it."
                           : "This does not apply to this course.";
}

void EvilRunner::examine(engine::Examination<EvilTypes>& examination) {
  progress_ = Progress(options_.hasLogic);
  threadNote_.clear();
  noticeWhetherLookingMatters(examination);
  examination.playTypical(plan_.ordinary);
  examination.playCore(plan_.core);
  if (std::ranges::none_of(checks_, options_.wants, &EvilCheck::id)) return;
  if (examination.isolated()) examination.playLater(pairsEndingIn(*examination.earlierSuspect));
  size_t count = plan_.later.size();
  if (examination.isolated()) {
    count = std::min(count, abilities_.quickReset ? kCasesWithQuickReset : kCasesWithSlowReset);
  }
  // Only these games may be cut short, so only here does it not matter if a round goes unjudged.
  playsAhead_ = true;
  examination.playLater(std::span(plan_.later).first(count));
  playsAhead_ = false;
  finishRoundAhead();
  ahead_.reset();
  if (options_.wants("large-dictionary")) examination.playLarge(plan_.large, "large-dictionary");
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

void EvilRunner::finishRoundAhead() {
  if (ahead_) ahead_->finish();
}

double EvilRunner::clock() {
  finishRoundAhead();
  return implementation_.clock();
}

void EvilRunner::noticeWhetherLookingMatters(engine::Examination<EvilTypes>& examination) {
  if (!rules_.has(Method::AnyWord) || lookingMatters_) return;
  for (const int variant : {kNoAccessor, kAccessorsTwice}) {
    const SharedPlayed played = replay(lookingCase(rules_, variant),
                                       {true, examination.coreDeadline(), examination.restarts});
    if (findFailure(examination.evidenceFor("call-order").check(), "", played))
      lookingMatters_ = true;
  }
}

std::string EvilRunner::whyNotBegun() const {
  if (options_.creditsParts ? progress_.anythingWorks() : progress_.begun()) return "";
  return "The work is not begun: " + options_.code.dialect.fill("record", {{"letter", "a"}}) +
         " and every other guess change nothing.";
}

void EvilRunner::addScenarios(const TestCase& testCase, const engine::PlayTerms& terms,
                              std::vector<Scenario>& scenarios) const {
  const Budgets& budgets = options_.budgets;
  const size_t before = scenarios.size();
  for (Scenario& scenario : scenariosFor(testCase, rules_)) {
    removeAvoided(scenario, terms.restarts);
    scenario.fresh = terms.fresh;
    // The plain run of a comparison is spared too, or its steps would be judged.
    const bool isWatched = testCase.purpose == Purpose::CallOrder && scenarios.size() > before;
    if (lookingMatters_ && !isWatched) askForWordLast(scenario);
    scenario.secondsPerCall = secondsPerCall(testCase.game.setup, budgets);
    scenarios.push_back(std::move(scenario));
  }
}

EvilRunner::Round EvilRunner::startRound(std::span<const TestCase> cases,
                                         const engine::PlayTerms& terms, std::launch policy) {
  Round round;
  std::vector<Scenario>& scenarios = round.scenarios;
  while (round.used < cases.size() && scenarios.size() < (playsAhead_ ? kBatchAhead : kBatch)) {
    const std::optional<TestCase> testCase = withoutAvoided(cases[round.used++], terms.restarts);
    if (!testCase) continue;
    const size_t first = scenarios.size();
    addScenarios(*testCase, terms, scenarios);
    round.entries.push_back({*testCase, round.used - 1, first, scenarios.size() - first});
    if (isLarge(testCase->game.setup)) break;
  }
  if (scenarios.empty()) return round;
  round.playing = std::async(policy, &Implementation::playAll, &implementation_,
                             std::span<const Scenario>(scenarios), terms.untilClock);
  return round;
}

EvilRunner::Batch EvilRunner::playSome(std::span<const TestCase> cases,
                                       const engine::PlayTerms& terms) {
  Round round = ahead_ ? std::move(*ahead_) : startRound(cases, terms, std::launch::deferred);
  ahead_.reset();
  Batch batch{.used = round.used};
  if (round.entries.empty()) return batch;

  std::vector<Scenario>& scenarios = round.scenarios;
  round.finish();
  std::vector<Trace>& traces = round.traces;
  if (isCutShort(scenarios[traces.size() - 1], traces.back())) traces.pop_back();
  const bool brokeDown = !traces.empty() && abnormalCall(traces.back()) != nullptr;
  if (playsAhead_ && !brokeDown && traces.size() == scenarios.size() && round.used < cases.size()) {
    ahead_ = startRound(cases.subspan(round.used), terms,
                        options_.mayUseThread ? std::launch::async : std::launch::deferred);
  }
  for (Round::Entry& entry : round.entries) {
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
    const auto outcome = std::ranges::find_if(one.trace, &Outcome::leftThreads);
    if (outcome == one.trace.end() || !threadNote_.empty()) continue;
    const Call& call = one.scenario.calls[one.indexOf(&*outcome)];
    threadNote_ = options_.code.dialect.call(call, one.scenario.managers[call.manager]) +
                  " left a thread running after it returned. The assignment needs no threads.";
  }
}

EvilRunner::SharedPlayed EvilRunner::replay(const TestCase& testCase,
                                            const engine::PlayTerms& terms) {
  finishRoundAhead();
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

std::optional<engine::Breakdown> EvilRunner::breakdownOf(const PlayedCase& played) const {
  const Outcome* call = abnormalCall(played.scenarios().back().trace);
  return call == nullptr ? std::nullopt : std::optional(evil::breakdownOf(*call));
}

bool EvilRunner::isSimpler(const EvilFailure& left, const EvilFailure& right) const {
  return evil::isSimpler(left.played->testCase(), right.played->testCase());
}

bool EvilRunner::isHang(const EvilFailure& failure) const {
  return failure.breach.at->result == Result::Hung;
}

bool EvilRunner::canShrink(const EvilFailure& failure) const {
  return !isLarge(caseOf(failure).game.setup);
}

TestCase EvilRunner::caseOf(const EvilFailure& failure) const {
  return failure.played->caseOf(*failure.step);
}

EvilRunner::Cases EvilRunner::smallerCases(const TestCase& testCase, size_t skipped) const {
  return evil::smallerCases(testCase, skipped, rules_);
}

size_t EvilRunner::costOfTrying(const TestCase& smaller, const TestCase& original) const {
  return evil::costOfTrying(smaller, original);
}

void EvilRunner::explain(Finding& finding, const EvilCheck& check, const EvilFailure& failure,
                         double untilClock) {
  explainBreach(finding, check.use, *failure.step, failure.breach, options_.code, implementation_,
                untilClock);
}

bool EvilRunner::looksTheSame(const EvilFailure& one, const EvilFailure& other) const {
  return one.breach.at->threw(Thrown::Other) && one.breach.at->text == other.breach.at->text;
}

std::string EvilRunner::describe(const EvilFailure& failure) const {
  return describeBreach(*failure.step, failure.breach, options_.code.dialect);
}

}  // namespace hangjury::evil
