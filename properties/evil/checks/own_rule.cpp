#include "properties/evil/checks/own_rule.h"

#include <algorithm>

#include "properties/evil/checks/likeness.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// The symptom of a difference that another bug may be behind, where no standard check can say. It
/// is charged only to work that passes all of `kChecksOnMoves`.
constexpr std::string_view kBesideTheRule = "beside-the-rule";

constexpr std::string_view kChecksOnMoves[] = {
    "initial-state", "largest-family", "tie-break",       "pattern-letters",
    "guesses-left",  "record-count",   "record-result",   "guesses-recorded",
    "record-state",  "record-repeat",  "exception-order", "rejected-call-harmless",
    "call-order",    "difficulty"};

/// The diagnosis of work that departs wherever the solution does, and only sometimes in another
/// way. If it also fails a replaced check, that bug is taken to be the reason.
constexpr auto kRuleAlwaysTried = "rule-always-tried";

/// A crash of the solution must never become a rule.
bool crashed(const Step& model) {
  const Outcome& call = *model.outcome;
  return call.endedTheRun() || call.exhausted() ||
         (call.threw(Thrown::Other) && call.thrownTypes.empty());
}

bool keptAnotherFamily(const Step& step) {
  const Family* due = step.model->taken;
  return step.taken != nullptr && due != nullptr && step.taken->symbols != due->symbols;
}

EvilVerdict judgeBesideTheRule(const Step& step) {
  // Where the course leaves ties open, the two may rightly keep different families.
  if (step.state.words != step.model->state.words) return unjudged();
  std::optional<Breach> breach = differenceFromModel(step);
  if (!breach) return held(false);
  breach->symptom = kBesideTheRule;
  return {1, std::move(breach)};
}

/// The standard checks judge the rest of such a step, so only the departing calls are compared.
EvilVerdict judgeLegalCall(const Step& step, const std::vector<Breach>& departures) {
  const Step& model = *step.model;
  if (step.candidates != model.candidates) {
    if (model.hasStandardWords() || model.witness() == nullptr) return unjudged();
    // The call is missing if one before it hung or ended the run.
    if (step.witness() == nullptr || !step.witness()->returned()) return prevented();
    // A bug in building or showing the families may hide that the choice was right.
    const bool isPlain = step.taken != nullptr ? keptAnotherFamily(step) || !model.keptWholeFamily()
                                               : step.rules->showsWords;
    return broken(step.witness(), *model.witness(), isPlain ? "" : kBesideTheRule);
  }
  for (const Breach& departure : departures) {
    EvilVerdict verdict = sameAsModelAt(step, departure.at);
    if (verdict.breach || verdict.prevented) return verdict;
    // A rule that changes only how a value is written is held to the letter.
    const size_t index = model.played->indexOf(departure.at);
    const Outcome& own = step.played->trace[index];
    if (own.text != departure.at->text &&
        meanTheSame(departure.expected, *departure.at, step.played->scenario.calls[index],
                    *step.rules)) {
      return broken(&own, *departure.at);
    }
  }
  return held();
}

/// The standard rules refuse the call, or the solution does. So the rule decides the whole step.
EvilVerdict judgeUnusualCall(const Step& step) {
  const Step& model = *step.model;
  const bool bothReturned = step.outcome->returned() && model.outcome->returned();
  for (const Outcome* call : {bothReturned ? nullptr : model.outcome, model.state.of(Method::Words),
                              model.state.of(Method::GuessesLeft)}) {
    EvilVerdict verdict = sameAsModelAt(step, call);
    if (verdict.breach || verdict.prevented) return verdict;
  }
  EvilVerdict verdict = judgeBesideTheRule(step);
  return verdict.breach ? verdict : held();
}

EvilVerdict judgeOwnRule(const Step& step, const ReplacedChecks& replaced) {
  if (step.model == nullptr || crashed(*step.model)) return unjudged();
  const Step& model = *step.model;
  const std::vector<Breach> departures = replaced.breachesAt(model);
  if (departures.empty()) {
    // After a departure, the standard rules may no longer know whether a guess is allowed.
    for (const Step* earlier = &model; earlier && !model.certain; earlier = earlier->previous) {
      if (!replaced.breachesAt(*earlier).empty()) return judgeBesideTheRule(step);
    }
    return unjudged();
  }
  if (!model.isJudged()) return judgeUnusualCall(step);
  return step.outcome->returned() ? judgeLegalCall(step, departures) : prevented();
}

/// Nobody is shown these. They tell how much of the rule is there, and all give the course's hint.
std::vector<engine::Diagnosis<Step>> diagnosesOf(const OwnRule& rule,
                                                 const ReplacedChecks& replaced) {
  const auto departs = [replaced](const Observation& seen) {
    return !replaced.breachesAt(*seen.step.model).empty();
  };
  const auto keptStandard = [replaced](const Observation& seen) {
    return seen.broken && replaced.breachesAt(seen.step).empty();
  };
  return {{kStandardRuleKept, "", rule.hint,
           [=](const Observation& seen) { return !departs(seen) || keptStandard(seen); }},
          {"rule-never-kept", "", rule.hint,
           [=](const Observation& seen) { return !departs(seen) || seen.broken; }},
          {kRuleAlwaysTried, "", rule.hint,
           [=](const Observation& seen) { return !departs(seen) || !keptStandard(seen); }},
          {"rule-partly-kept", "", rule.hint, [](const Observation&) { return true; }}};
}

}  // namespace

ReplacedChecks::ReplacedChecks(const Rules& rules, const std::vector<std::string>& ids) {
  if (ids.empty()) return;
  for (const EvilCheck& check : behaviorChecks(PreparedRules({rules.api, rules.contract}))) {
    if (check.tolerated == 0 && std::ranges::count(ids, check.id) > 0)
      judges_.push_back(check.judge);
  }
}

std::vector<Breach> ReplacedChecks::breachesAt(const Step& step) const {
  std::vector<Breach> breaches;
  for (const auto& judge : judges_) {
    if (auto breach = judge(step).breach) breaches.push_back(std::move(*breach));
  }
  return breaches;
}

void yieldToOwnRule(std::vector<EvilCheck>& checks, const PreparedRules& rules) {
  const ReplacedChecks replaced(rules);
  for (EvilCheck& check : checks) {
    if (std::ranges::count(rules.ownRule.replaces, check.id) == 0) continue;
    check.title.insert(check.title.size() - 1, ", unless this term's own rule says otherwise");
    check.use.needsSolution = true;
    check.judge = [replaced, standard = check.judge](const Step& step) {
      const Step* model = step.model;
      if (model == nullptr || model->steady != step.steady || !replaced.breachesAt(*model).empty())
        return unjudged();
      EvilVerdict verdict = standard(step);
      // Had the solution kept that family, it might have departed. So only the choice is judged.
      const bool isInDoubt =
          verdict.breach && keptAnotherFamily(step) && verdict.breach->at != step.witness();
      return isInDoubt ? unjudged() : verdict;
    };
  }
}

EvilCheck ownRule(const PreparedRules& rules) {
  const OwnRule& rule = rules.ownRule;
  const ReplacedChecks replaced(rules);
  EvilCheck check{
      .id = kOwnRuleCheck,
      .stage = Stage::Guessing,
      .title = rule.title,
      .explanation =
          "A course may change one of the rules for a term. Wherever that makes a difference, "
          "the class must do what the course's own solution does.",
      .judge =
          [replaced](const Step& step) {
            EvilVerdict verdict = judgeOwnRule(step, replaced);
            if (verdict.breach) verdict.breach->why = "This term's own rule decides that step.";
            return verdict;
          },
      .diagnoses = diagnosesOf(rule, replaced),
      .needs = {"initial-state", "largest-family", "guesses-left"},
      .use = {.lookIn = Method::Record,
              .showsFamilies = true,
              .applies = rule.isSet(),
              .needsSolution = true}};
  for (const std::string_view other : kChecksOnMoves) {
    check.links.push_back({.effect = Link::Forgive, .how = kBesideTheRule, .cause = other});
    if (std::ranges::count(rule.replaces, other) > 0)
      check.links.push_back({.effect = Link::Forgive, .how = kRuleAlwaysTried, .cause = other});
  }
  return check;
}

}  // namespace hangjury::evil
