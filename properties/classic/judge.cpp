#include "properties/classic/judge.h"

#include <algorithm>
#include <utility>

#include "properties/classic/checks/random_word.h"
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
constexpr size_t kBatchesInOneProcess = 16;

const engine::GameFacts& classicFacts() {
  using engine::Link;
  static const engine::GameFacts facts{
      .attribution = {.links = {{"classic-invalid-guess", kUnanswered, "runs-cleanly",
                                 engine::kAnyhow, Link::Block},
                                {"classic-repeated-guess", kUnanswered, "runs-cleanly",
                                 engine::kAnyhow, Link::Block}},
                      .obstacles = {"runs-cleanly", "classic-random-word", "classic-mask",
                                    "classic-rounds", "classic-reveal", "classic-invalid-guess",
                                    "classic-repeated-guess", "classic-win", "classic-loss"}},
      // An exit is mostly the last statement of a right game, so it is allowed enough games.
      .restartLimits = {{{5, 2}, {10, 4}, {60, 60}}}};
  return facts;
}

class ClassicRunner : public engine::Runner<ClassicTypes> {
 public:
  ClassicRunner(Program& program, const ClassicOptions& options, ConsoleRunner console)
      : program_(program), options_(options), console_(std::move(console)) {}

  const Probe& found() const { return found_; }

  const engine::GameFacts& facts() const override { return classicFacts(); }
  const std::vector<ClassicCheck>& checks() const override { return allChecks(); }

  std::string whySkipped(const ClassicCheck& check) const override {
    return check.id == "classic-missing-dictionary" && !program_.capabilities().constructor
               ? "A command has no constructor to call."
               : "";
  }

  void examine(ClassicExamination& examination) override {
    const Inquiry inquiry{console_, examination};
    found_ = probe(inquiry);
    if (found_.hasOwnSecrets) return;
    examination.weigh(found_.first, 0);
    if (found_.begun) judgeConstructor(inquiry);
    examination.games = console_.games();
    if (!found_.begun) return;

    const size_t batches =
        program_.capabilities().processPerGame ? kCoreBatches : kBatchesInOneProcess;
    const std::vector<Script> all =
        generateScripts(options_.seed, batches * (options_.thorough ? kThoroughFactor : 1));
    const std::span core = std::span(all).first(kCoreBatches * kScriptsPerBatch);
    // Every check gets its first games early, in case time or restarts run out.
    examination.playCore(core.first(kScriptsPerBatch));
    if (options_.wants("classic-random-word")) judgeDraws(inquiry, found_.runsOut);
    examination.games = console_.games();
    examination.playCore(core.subspan(kScriptsPerBatch));
    examination.playLater(std::span(all).subspan(core.size()));
  }

  std::string whyNotBegun() const override {
    return found_.begun ? "" : "Your program never showed a puzzle, so this could not be tried.";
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

  std::optional<engine::Breakdown> breakdownOf(const PlayedScript& played) const override {
    return breakdownIn(played.game.trace);
  }

  bool isSimpler(const ClassicFailure& left, const ClassicFailure& right) const override {
    const auto bulkOf = [&](const ClassicFailure& failure) {
      return std::pair(!canShrink(failure),
                       failure.breach.piece + failure.played->script.phrase.size());
    };
    return bulkOf(left) < bulkOf(right);
  }

  bool isHang(const ClassicFailure& failure) const override {
    return failure.played->game.trace.ending == Ending::Hang;
  }

  bool canShrink(const ClassicFailure& failure) const override {
    return failure.played->script.focus != Focus::Draw && found_.begun;
  }

  Script caseOf(const ClassicFailure& failure) const override {
    Script script = failure.played->script;
    script.typed.resize(failure.breach.piece);
    return script;
  }

  Cases smallerCases(const Script& script, size_t skipped) const override {
    return smallerScripts(script, skipped);
  }

  size_t costOfTrying(const Script& smaller, const Script& /*original*/) const override {
    const size_t gamesAllowed = program_.capabilities().processPerGame ? 16 : 200;
    return gamesIn(smaller) * engine::kShrinkBudget / gamesAllowed;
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

  std::string describe(const ClassicFailure& failure) const override {
    return describeFault(failure.breach);
  }

 private:
  void judgeConstructor(const Inquiry& inquiry) const {
    if (!program_.capabilities().constructor || !options_.wants("classic-missing-dictionary"))
      return;
    if (const auto game = inquiry.play(ConsoleInput{}, Focus::Draw)) {
      inquiry.record("classic-missing-dictionary", {1, judgeMissingDictionary(*game)}, *game);
    }
  }

  Program& program_;
  const ClassicOptions& options_;
  ConsoleRunner console_;
  Probe found_;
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
    return finding.counterexample && finding.counterexample->actual == kNoSuchLine;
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
  judgement.menu = trials.menuOfChoices();
  if (!judgement.playable && !judgement.silent) {
    judgement.whyHeld =
        "The program never showed a puzzle that the grader could read, so no game was judged.";
  } else if (mayHaveMisread(judgement)) {
    judgement.doubt =
        "The program has messages of its own, and one of the game's was not found among them. "
        "The grader may have overlooked it.";
  }
  return judgement;
}

Catalog catalog() { return engine::catalogOf(allChecks()); }

}  // namespace hangjury::classic
