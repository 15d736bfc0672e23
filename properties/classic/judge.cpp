#include "properties/classic/judge.h"

#include <algorithm>

#include "properties/classic/catalog.h"
#include "properties/classic/probe.h"
#include "properties/classic/random_word.h"
#include "properties/classic/shrink_plan.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// How many games a run may play.
struct Effort {
  size_t batches;
  size_t shrinkGamesEach;
  size_t shrinkGamesInAll;
};

constexpr Effort kEffortInOneProcess{16, 200, 800};
constexpr Effort kEffortWithAProcessAGame{4, 16, 32};

bool isSilent(const Trace& trace) {
  return trace.ending == Ending::Finished && trace.linesRead() == 0 &&
         trimmed(trace.output.front()).empty();
}

/// One run of all the checks on one program.
class Hearing {
 public:
  Hearing(Implementation& implementation, const JudgeOptions& options)
      : options_(options),
        capabilities_(implementation.capabilities()),
        effort_(capabilities_.processPerGame ? kEffortWithAProcessAGame : kEffortInOneProcess),
        factor_(options.thorough ? kThoroughFactor : 1),
        table_(implementation, options.wording,
               (options.budgets.smallGames + options.budgets.largeGames) *
                   static_cast<double>(factor_)) {}

  Judgement run() {
    const Probe found = probe(table_, dossier_);
    if (found.usesDictionary || !found.begun) weigh(found.first);
    if (found.begun) judgeConstructor();
    if (found.usesDictionary) playGames(found.runsOut);

    Judgement judgement{.games = table_.games(),
                        .gamesCutShort = cutShort_,
                        .wording = table_.wording(),
                        .playable = found.usesDictionary,
                        .silent = isSilent(found.first.game.trace)};
    table_.allowSeconds(options_.budgets.shrinking);
    for (const Check& check : checks_) {
      if (found.begun && wants(check.id)) shrink(check, judgement.games + effort_.shrinkGamesInAll);
      judgement.findings.push_back(findingOf(check, found.begun));
    }
    return judgement;
  }

 private:
  bool wants(const std::string& id) const {
    return options_.wanted.empty() || options_.wanted.contains(id);
  }

  void judgeConstructor() {
    if (!capabilities_.constructor || !wants("classic-missing-dictionary")) return;
    if (const auto game = table_.play(Scenario{}, Focus::Draw)) {
      dossier_["classic-missing-dictionary"].add({1, judgeMissingDictionary(*game)}, *game);
    }
  }

  // Every check gets its first games early, in case time or restarts run out.
  void playGames(bool runsOut) {
    const std::vector<Plan> plans = generatePlans(options_.seed, effort_.batches * factor_);
    for (size_t i = 0; i < plans.size(); ++i) {
      if (i == kPlansPerBatch && wants("classic-random-word"))
        judgeDraws(table_, runsOut, dossier_);
      if (const auto trial = table_.play(plans[i]))
        weigh(*trial);
      else if (table_.isOutOfTime())
        ++cutShort_;
    }
  }

  void weigh(const Trial& trial) {
    for (const Check& check : checks_) {
      if (check.judge == nullptr) continue;
      dossier_[check.id].add(check.judge(trial, table_.wording()), trial.game, trial.plan);
    }
  }

  void shrink(const Check& check, size_t lastGameOfAll) {
    Evidence& evidence = dossier_[check.id];
    if (!evidence.failed() || !evidence.exhibit()->plan) return;
    if (evidence.exhibit()->trace.ending == Ending::Hang) return;
    Plan plan = *evidence.exhibit()->plan;
    plan.typed.resize(evidence.exhibit()->fault.piece);
    const std::string diagnosis = evidence.diagnosis();
    const size_t lastGame = std::min(lastGameOfAll, table_.games() + effort_.shrinkGamesEach);
    bool hung = false;
    const auto stillFails = [&](const Plan& smaller) {
      const std::optional<Trial> trial = table_.play(smaller);
      hung = trial && trial->game.trace.ending == Ending::Hang;
      const auto fault =
          trial && !hung ? check.judge(*trial, table_.wording()).fault : std::nullopt;
      if (!fault || (!diagnosis.empty() && fault->diagnosis != diagnosis)) return false;
      evidence.replace({*fault, trial->game.scenario, trial->game.trace, smaller});
      return true;
    };
    shrinkPlan(plan, stillFails,
               [&] { return !hung && table_.games() < lastGame && table_.isOpenFor(plan.focus); });
  }

  Finding findingOf(const Check& check, bool begun) {
    if (!wants(check.id)) return findingFor(check.info(), Status::Skipped);
    if (check.id == "classic-missing-dictionary" && !capabilities_.constructor) {
      return findingFor(check.info(), Status::Skipped, "A command has no constructor to call.");
    }
    const Evidence& evidence = dossier_[check.id];
    Finding finding = evidence.findingFor(check);
    if (finding.status == Status::Fail) {
      const Exhibit& exhibit = *evidence.exhibit();
      const bool atBreakdown = exhibit.trace.brokeDown() && exhibit.trace.ending != Ending::Exit &&
                               exhibit.fault.piece == exhibit.trace.linesRead() &&
                               exhibit.scenario.dictionary;
      if (atBreakdown && check.id != "runs-cleanly")
        finding.causedBy = failedAmong({"runs-cleanly"});
      if (exhibit.fault.unanswered) {
        finding = findingFor(check.info(), Status::Blocked, finding.message);
        finding.causedBy = {"runs-cleanly"};
      }
    } else if (finding.status == Status::Blocked || !begun) {
      finding = findingFor(check.info(), Status::Blocked);
      finding.causedBy = blockers();
      finding.message =
          !begun ? "Your program never showed a puzzle, so this could not be tried."
          : finding.causedBy.empty()
              ? "Your program was too slow for any game to get far enough to try this."
              : "No game got far enough to try this. First fix " + join(finding.causedBy, ", ") +
                    ".";
    }
    return finding;
  }

  /// The failures that can keep games from getting anywhere; the most basic kind there is.
  std::vector<std::string> blockers() {
    const auto basic = failedAmong({"runs-cleanly", "classic-random-word", "classic-mask"});
    return !basic.empty()
               ? basic
               : failedAmong({"classic-rounds", "classic-reveal", "classic-invalid-guess",
                              "classic-repeated-guess", "classic-win", "classic-loss"});
  }

  std::vector<std::string> failedAmong(std::vector<std::string> ids) {
    std::erase_if(ids, [&](const std::string& id) { return !dossier_[id].failed(); });
    return ids;
  }

  const JudgeOptions& options_;
  const std::vector<Check> checks_ = allChecks();
  Capabilities capabilities_;
  Effort effort_;
  size_t factor_;
  size_t cutShort_ = 0;
  Table table_;
  Dossier dossier_;
};

}  // namespace

Judgement judge(Implementation& implementation, const JudgeOptions& options) {
  return Hearing(implementation, options).run();
}

}  // namespace hangjury::classic
