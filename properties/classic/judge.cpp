#include "properties/classic/judge.h"

#include <algorithm>
#include <utility>

#include "properties/classic/checks/random_word.h"
#include "properties/classic/exercises/exercise.h"
#include "properties/classic/explanation.h"
#include "properties/classic/learning/learner.h"
#include "properties/classic/probe.h"
#include "properties/engine/judge.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

using ClassicFailure = engine::Failure<ClassicTypes>;

/// The first four batches cover every boundary in the rules.
constexpr size_t kCoreBatches = 4;
constexpr size_t kBatchesInOneProcess = 6;
constexpr size_t kThoroughBatchesInOneProcess = 160;

/// An exit is mostly the last statement of a right game, so it is allowed enough games.
constexpr engine::RestartLimits kRestartLimits{.hangs = {.inAll = 5, .ofOneCause = 2},
                                               .crashes = {.inAll = 10, .ofOneCause = 4},
                                               .exits = {.inAll = 60, .ofOneCause = 60}};

std::vector<ClassicCheck> checksFor(const Program& program, const ClassicOptions& options) {
  std::vector<ClassicCheck> checks = allChecks();
  const auto skip = [&](std::string_view id, const char* why) {
    std::ranges::find(checks, id, &ClassicCheck::id)->whySkipped = why;
  };
  if (!program.capabilities().constructor)
    skip("classic-missing-dictionary", "A command has no constructor to call.");
  if (!options.statistics) skip(kStatisticsCheck, "The course does not ask for a tally.");
  if (!options.categories) skip(kCategoryCheck, "The course does not ask for categories.");
  return checks;
}

class ClassicRunner : public engine::Runner<ClassicTypes> {
 public:
  ClassicRunner(Program& program, const ClassicOptions& options, ConsoleRunner console)
      : Runner({kRestartLimits}, checksFor(program, options)),
        program_(program),
        options_(options),
        console_(std::move(console)) {}

  const Probe& found() const { return found_; }
  const std::vector<std::string>& doubts() const { return doubts_; }

  std::string playPlan(ClassicRun& run) override {
    const AdaptiveGames adaptive{console_, run};
    found_ = probe(adaptive);
    if (found_.hasOwnSecrets) return "";
    run.weigh(found_.first, 0);
    if (found_.begun) judgeConstructor(adaptive);
    run.games = console_.games();
    if (!found_.begun) return "Your program never showed a puzzle, so this could not be tried.";

    const std::vector<Script> all = generateScripts(options_.seed, batches());
    const std::span core = std::span(all).first(kCoreBatches * kScriptsPerBatch);
    // Every check gets its first games early, in case time or restarts run out.
    run.playCore(core.first(kScriptsPerBatch));
    if (options_.wants("classic-random-word")) judgeDraws(adaptive, found_.runsOut);
    run.games = console_.games();
    run.playCore(core.subspan(kScriptsPerBatch));
    judgeExercises(adaptive);
    run.games = console_.games();
    run.playLater(std::span(all).subspan(core.size()));
    return "";
  }

  double clock() override { return program_.secondsUsed(); }

  Batch playSome(std::span<const Script> scripts, const engine::PlayTerms& terms) override {
    const SharedPlayed played = console_.play(scripts.front(), terms);
    return {played ? std::vector{played} : std::vector<SharedPlayed>(), 1};
  }

  SharedPlayed replay(const Script& script, const engine::PlayTerms& terms) override {
    engine::Restarts uncounted(facts().restartLimits);
    return console_.play(script, {true, terms.untilClock, uncounted});
  }

  size_t gamesIn(const Script& script) const override {
    return script.focus == Focus::Plain ? 1 : std::max(2, script.rounds);
  }

  bool isSimpler(const ClassicFailure& left, const ClassicFailure& right) const override {
    const auto bulkOf = [&](const ClassicFailure& failure) {
      return std::pair(!canShrink(failure),
                       failure.breach.piece + failure.played->script.phrase.size());
    };
    return bulkOf(left) < bulkOf(right);
  }

  Reproduction reproductionOf(const ClassicFailure& failure) const override {
    Script script = failure.played->script;
    script.typed.resize(failure.breach.piece);
    return {.testCase = script,
            .hangs = failure.played->game.trace.ending == Ending::Hang,
            .canShrink = canShrink(failure)};
  }

  SmallerCases smallerCases(const Script& script, size_t skipped) const override {
    const size_t gamesAllowed = program_.capabilities().processPerGame ? 16 : 200;
    return [this, gamesAllowed, next = smallerScripts(script, skipped)] {
      const std::optional<Script> smaller = next();
      if (!smaller) return std::optional<SmallerCase>();
      return std::optional(
          SmallerCase{*smaller, gamesIn(*smaller) * engine::kShrinkBudget / gamesAllowed});
    };
  }

  void explain(Finding& finding, const ClassicCheck& check, const ClassicFailure& failure,
               double /*untilClock*/) override {
    const ObservedGame& game = failure.played->game;
    explainFault(finding, game, failure.breach);
    const bool atBreakdown = game.trace.brokeDown() && game.trace.ending != Ending::Exit &&
                             failure.breach.piece == game.trace.linesRead() &&
                             game.scenario.dictionary;
    if (atBreakdown && check.id != "runs-cleanly") finding.causedBy = {"runs-cleanly"};
  }

  std::string describeBeside(const ClassicFailure& failure,
                             const ClassicFailure& /*explained*/) const override {
    return describeFault(failure.breach);
  }

 private:
  bool canShrink(const ClassicFailure& failure) const {
    return failure.played->script.focus != Focus::Draw && found_.begun;
  }

  size_t batches() const {
    if (program_.capabilities().processPerGame)
      return kCoreBatches * (options_.thorough ? kThoroughFactor : 1);
    return options_.thorough ? kThoroughBatchesInOneProcess : kBatchesInOneProcess;
  }

  void judgeConstructor(const AdaptiveGames& adaptive) const {
    if (!program_.capabilities().constructor || !options_.wants("classic-missing-dictionary"))
      return;
    if (const auto game = adaptive.play(ConsoleInput{}, Focus::Draw)) {
      adaptive.record("classic-missing-dictionary", {1, judgeMissingDictionary(*game)}, *game);
    }
  }

  void judgeExercises(const AdaptiveGames& adaptive) {
    doubts_.clear();
    if (options_.statistics && options_.wants(kStatisticsCheck))
      doubts_.push_back(judgeStatistics(adaptive));
    if (options_.categories && options_.wants(kCategoryCheck))
      doubts_.push_back(judgeCategories(adaptive));
    std::erase(doubts_, "");
  }

  Program& program_;
  const ClassicOptions& options_;
  ConsoleRunner console_;
  Probe found_;
  std::vector<std::string> doubts_;
};

bool isSilent(const ConsoleRun& run) {
  return run.ending == Ending::Finished && run.linesRead() == 0 &&
         trimmed(run.output.front()).empty();
}

/// It holds nothing of the games, which differ from run to run.
ClassicJudgement withoutControlOfTheSecret() {
  ClassicJudgement judgement;
  judgement.whyHeld =
      "The grader could not choose the secret, so no game was judged. The program may have words "
      "of its own, or need a file or an answer that the grader cannot give. A person must play it.";
  for (const ClassicCheck& check : allChecks()) {
    judgement.findings.push_back(
        findingFor(check.info(), Status::Blocked,
                   "This cannot be tested until the grader can choose the secret."));
    if (check.id != "classic-random-word") continue;
    Finding& finding = judgement.findings.back();
    const auto mistake =
        std::ranges::find(check.diagnoses, "ignores-the-dictionary", &ClassicDiagnosis::id);
    finding.status = Status::Fail;
    finding.message = "Given a dictionary of one line, your program did not always play that line.";
    finding.diagnosis = mistake->id;
    finding.mistake = mistake->mistake;
    finding.hint = mistake->hint;
  }
  return judgement;
}

/// Whether a message that seems to be missing could be one that was not learned.
bool mayHaveMisread(const Judgement& judgement) {
  const auto lacksALine = [](const Finding& finding) {
    return finding.facts.end == CallEnd::Unanswered;
  };
  const auto wording = std::ranges::find(judgement.findings, "classic-wording", &Finding::id);
  return wording->status == Status::Fail && std::ranges::any_of(judgement.findings, lacksALine);
}

}  // namespace

ClassicJudgement judge(Program& program, const ClassicOptions& options) {
  const double start = program.secondsUsed();
  TrialGames trials(program);
  trials.findMenu();
  if (!trials.controlsSecret()) return withoutControlOfTheSecret();
  const Recognizer recognizer = learnMessages(trials, options.wording, options.source);
  const double trialSeconds = program.secondsUsed() - start;

  Budgets budgets = options.budgets;
  budgets.smallGames += std::exchange(budgets.largeGames, 0);
  if (options.thorough) budgets.smallGames *= kThoroughFactor;
  ClassicRunner runner(program, options, {program, recognizer, trials.menuOfChoices()});
  ClassicJudgement judgement{engine::judge(runner, budgets, options.wants),
                             recognizer.courseWording()};
  if (runner.found().hasOwnSecrets) return withoutControlOfTheSecret();

  judgement.overtime += trialSeconds;
  judgement.playable = runner.found().begun;
  judgement.silent = isSilent(runner.found().first->game.trace);
  judgement.doubts = runner.doubts();
  judgement.menu = trials.menuOfChoices();
  if (!judgement.playable && !judgement.silent) {
    judgement.whyHeld =
        "The program never showed a puzzle that the grader could read, so no game was judged.";
  } else if (mayHaveMisread(judgement)) {
    judgement.doubts.emplace_back(
        "The program has messages of its own, and one of the game's was not found among them. "
        "The grader may have overlooked it.");
  }
  return judgement;
}

Catalog catalog() { return engine::catalogOf(allChecks()); }

}  // namespace hangjury::classic
