#include "harness/grading/evil.h"

#include <unistd.h>

#include <algorithm>
#include <future>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "golden/replayer.h"
#include "harness/grading/locate/locate.h"
#include "harness/grading/plays_role.h"
#include "harness/intake/code/tokens.h"
#include "harness/languages/remote.h"
#include "properties/evil/checks/own_rule.h"
#include "properties/evil/judge.h"
#include "properties/evil/reflection.h"
#include "properties/evil/solution_survey.h"
#include "properties/evil/style_checks.h"

namespace hangjury {
namespace {

Catalog evilCatalog(const Rubric& rubric) {
  Catalog catalog = evil::behaviorCatalog(rubric.rules());
  std::erase_if(catalog.diagnoses, [](const auto& one) { return one.check == kOwnRuleCheck; });
  const std::vector<CheckInfo> build = buildChecks();
  catalog.checks.insert(catalog.checks.begin(), build.begin(), build.end());
  std::ranges::copy(styleChecks(), std::back_inserter(catalog.checks));
  catalog.checks.push_back(reflectionCheck());
  std::ranges::copy(transcriptDiagnoses(), std::back_inserter(catalog.diagnoses));
  return catalog;
}

std::vector<Transcript> transcriptsFor(const Rubric& rubric) {
  std::vector<Transcript> all;
  if (!rubric.rules().hasUsualShape()) return all;  // The console game could not be built on it.
  if (rubric.builtInTranscripts) all = builtInTranscripts(rubric.rules(), rubric.welcome);
  for (Transcript& own :
       courseTranscripts(rubric.transcripts, rubric.dictionaries, rubric.rules())) {
    std::erase_if(all, [&](const Transcript& builtIn) { return builtIn.name == own.name; });
    all.push_back(std::move(own));
  }
  // They could not be judged, and must not take a share of the points.
  std::erase_if(all, [](const Transcript& transcript) { return transcript.hasTie; });
  return all;
}

/// Whether the main source has more branches and loops than a starter's.
bool hasLogic(const Submission& submission) {
  constexpr long kMostInStarter = 3;
  const auto branches = [](const Token& token) {
    return token.text == "if" || token.text == "for" || token.text == "while";
  };
  return !submission.sources.empty() &&
         std::ranges::count_if(tokenize(submission.sources[0].text, submission.language),
                               branches) > kMostInStarter;
}

/// When a method is missing, that is why checks are blocked, whatever else it looks like.
void blameMissingMembers(BehaviorResults& results, bool hasLogic) {
  const std::string message = "This cannot be tested until every method can be called.";
  if (!std::exchange(results.notBegun, "").empty()) results.whyNoStyle = hasLogic ? "" : message;
  for (Finding& finding : results.findings) {
    const bool playsWholeGames = finding.group == "transcript" || finding.id == "game-finishes";
    const bool unexplained = playsWholeGames && finding.status == Status::Fail &&
                             finding.causedBy.empty() && finding.diagnosis.empty();
    if (finding.status == Status::Blocked && finding.causedBy.empty()) finding.message = message;
    if (finding.status == Status::Blocked || unexplained)
      finding.causedBy.emplace_back("interface");
  }
}

/// Whether members that cannot be called may be there in another form, rather than not yet written.
bool mayBeWrittenOtherwise(const std::set<Method>& missing, const Build& build) {
  // Only a style checker tells of methods that the class offers unasked.
  if (!build.style) return missing.size() > 1;
  return std::ranges::count(*build.style, "style-private", &StyleViolation::check) > 0 ||
         std::ranges::any_of(missing,
                             [&](Method method) { return build.declarations.contains(method); });
}

void applyOwnRule(BehaviorResults& results, const Rules& rules) {
  for (Finding& finding : results.findings) {
    // That work follows the public rule is for staff alone.
    if (finding.id == kOwnRuleCheck)
      results.keepsPublicRule = std::exchange(finding.diagnosis, "") == evil::kStandardRuleKept;
    // The rule may leave a check nothing to judge in right work, and only the solution can tell.
    if (rules.lacksSolution() && finding.status == Status::Blocked && finding.causedBy.empty() &&
        results.notBegun.empty()) {
      finding.status = Status::Skipped;
    }
  }
}

/// The games are made while the first submission compiles, and must not hold the compiler up.
std::future<evil::Plan> planInBackground(const Rubric& rubric, bool thorough) {
  return std::async(std::launch::async, [seed = rubric.seed, thorough, rules = rubric.rules(),
                                         large = rubric.largeDictionary] {
    std::ignore = nice(5);  // On Linux, this thread alone.
    return evil::makePlan(seed, thorough, rules, large);
  });
}

class EvilJudge : public BehaviorJudge {
 public:
  EvilJudge(const Rubric& rubric, bool thorough)
      : rules_(rubric.rules()),
        budgets_(rubric.budgets),
        creditsParts_(rubric.leniency.creditsParts),
        transcripts_(transcriptsFor(rubric)),
        plan_(planInBackground(rubric, thorough)) {
    for (const Language& language : languages()) {
      notApplying_[language.name] = evil::checksThatDoNotApply(rules_, language.abilities);
    }
  }

  std::vector<CheckInfo> transcripts() const override {
    std::vector<CheckInfo> checks;
    for (const Transcript& transcript : transcripts_)
      checks.push_back(transcriptCheck(transcript.name));
    return checks;
  }

  bool applies(const std::string& id, const Language& language) const override {
    return std::ranges::count(notApplying_.at(language.name), id) == 0;
  }

  BehaviorResults play(const Candidate& candidate) const override {
    FailingCases failing;
    auto remote = std::make_unique<Remote>(candidate.cell, candidate.build, candidate.submission);
    BehaviorResults results = judge(*remote, candidate, failing);
    results.warnings =
        locateFailures(results.findings, failing, candidate, std::move(remote), plan_.get().core);
    applyOwnRule(results, rules_);
    return results;
  }

  std::vector<std::string> checksThatNeedSolution() const override {
    std::vector<std::string> ids = evil::checksThatNeedSolution(rules_);
    for (const CheckInfo& transcript : transcripts()) {
      if (rules_.ownRule.isSet()) ids.push_back(transcript.id);
    }
    return ids;
  }

  Judgement surveySolution(Implementation& again, const std::string& language) const override {
    return evil::surveySolution(again, plan_.get(),
                                {rules_, budgets_, {Dialect(language, rules_)}});
  }

  bool playsRole(const Candidate& candidate, Method role) const override {
    Remote remote(candidate.cell, candidate.build, candidate.submission);
    return playsEvilRole(remote, rules_, role);
  }

 private:
  BehaviorResults judge(Remote& remote, const Candidate& candidate, FailingCases& failing) const {
    if (remote.adapterFailure()) return {remote.adapterFailure()};
    // Compiling beyond its budget comes out of the large games', so that the whole stays the same.
    Budgets budgets = budgets_;
    budgets.largeGames -=
        std::clamp(candidate.build.seconds - budgets.compile, 0.0, 0.75 * budgets.largeGames);
    const evil::EvilOptions options{.rules = rules_,
                                    .budgets = budgets,
                                    .code = remote.studentCode(),
                                    .wants = candidate.wants,
                                    .creditsParts = creditsParts_,
                                    .hasLogic = hasLogic(candidate.submission)};
    const evil::Plan& plan = plan_.get();
    const evil::EvilJudgement judgement = judgeBehavior(remote, plan, options);
    failing = judgement.failingCases;
    BehaviorResults results{.problems = remote.greeting().problems,
                            .declarations = options.code.declarations,
                            .findings = judgement.findings,
                            .games = judgement.games,
                            .gamesCutShort = judgement.gamesCutShort,
                            .notBegun = judgement.notBegun,
                            .whyNoStyle = judgement.notBegun,
                            .notes = judgement.notes};
    if (judgement.failedOnlyAfterOthers) {
      results.referrals.push_back(
          {.reason =
               "One game went wrong after many others had been played in the same program. "
               "No short run of games shows it, so it costs nothing. Look for static fields."});
    }
    // The transcripts get what the games have left of their budgets, and never less than a little.
    const double budget = secondsToJudge(budgets, plan) + judgement.overtime + 2 * budgets_.call;
    std::ranges::copy(judgeTranscripts(transcripts_, remote, judgement, options,
                                       std::max(budget, remote.clock() + 2 * budgets_.call)),
                      std::back_inserter(results.findings));
    if (remote.adapterFailure()) return {remote.adapterFailure()};
    if (const std::set<Method>& missing = remote.greeting().missing; !missing.empty()) {
      blameMissingMembers(results, options.hasLogic);
      if (mayBeWrittenOtherwise(missing, candidate.build)) {
        results.referrals.push_back(
            {.held = true,
             .reason = "The class may do its work under other names or signatures, which could not "
                       "be called, so the score says little. See the check \"interface\"."});
      }
    }
    return results;
  }

  Rules rules_;
  Budgets budgets_;
  bool creditsParts_;
  std::vector<Transcript> transcripts_;
  std::shared_future<evil::Plan> plan_;
  std::map<std::string, std::vector<std::string>> notApplying_;  ///< Check ids, by language.
};

}  // namespace

Assignment evilAssignment() {
  return {"evil", evilCatalog,
          [](const Rubric& rubric, bool thorough) -> std::unique_ptr<BehaviorJudge> {
            return std::make_unique<EvilJudge>(rubric, thorough);
          },
          [](const Rubric& rubric) { return evil::checksThatDoNotApply(rubric.rules()); }};
}

}  // namespace hangjury
