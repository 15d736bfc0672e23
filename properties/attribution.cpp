#include "properties/attribution.h"

#include "reference/support/strings.h"

namespace hangjury {
namespace {

enum class Effect {
  Forgive,  ///< The symptom is the other check's alone.
  Block,    ///< The rule cannot be judged until the other is mended.
  Fold,     ///< Both rules are broken, by one mistake.
};

constexpr std::string_view kAnyhow = "*";

/// When `check` fails as `how` and `cause` fails as `causeHow`; each a symptom or a diagnosis.
struct Link {
  std::string_view check, how, cause, causeHow;
  Effect effect;
};

constexpr Link kLinks[] = {
    {"constructor-accepts", "read-only", "dictionary-untouched", "changed", Effect::Forgive},
    {"constructor-accepts", "null", "initial-state", "null", Effect::Forgive},
    {"constructor-accepts", "null-at-other-lengths", "initial-state", "null-at-other-lengths",
     Effect::Forgive},
    {"constructor-accepts", "ended", "runs-cleanly", "constructor", Effect::Block},
    {"constructor-rejects", "ended", "runs-cleanly", "constructor", Effect::Block},
    {"large-dictionary", kAnyhow, "runs-cleanly", "hang", Effect::Block},
    {"large-dictionary", kAnyhow, "runs-cleanly", "memory", Effect::Block},
    {"large-dictionary", kAnyhow, "runs-cleanly", "stack", Effect::Block},
    {"rejected-call-harmless", kAnyhow, "call-order", "looking-changes-the-game", Effect::Block},
    {"exception-order", kAnyhow, "record-state", "no-guess-left", Effect::Block},
    {"tie-break", "ties-go-last", "largest-family", "best-size-not-updated", Effect::Fold},
    {"tie-break", kAnyhow, "largest-family", "keeps-words-with-letter", Effect::Fold},
    {"tie-break", kAnyhow, "largest-family", "positions-ignored", Effect::Fold},
    {"record-repeat", "repeated-hits-allowed", "guesses-recorded", "only-misses-recorded",
     Effect::Fold},
    {"record-repeat", "repeated-misses-allowed", "guesses-recorded", "only-hits-recorded",
     Effect::Fold},
    {"record-repeat", "repeats-not-tested", "guesses-recorded", "guesses-never-recorded",
     Effect::Fold},
    {"pattern-letters", "pattern-never-updated", "guesses-recorded", "guesses-never-recorded",
     Effect::Fold},
    {"guesses-left", "charges-by-wrong-count", "record-count", kAnyhow, Effect::Fold},
};

/// Failures that can keep any check from being exercised.
constexpr std::string_view kObstacles[] = {"constructor-accepts", "initial-state", "runs-cleanly"};

template <typename All>
auto& evidenceFor(All& evidence, std::string_view id) {
  return *std::ranges::find_if(evidence, [&](const Evidence& one) { return one.check->id == id; });
}

bool failsAs(const Evidence& evidence, std::string_view how) {
  return !evidence.symptoms.empty() &&
         (how == kAnyhow || evidence.shows(how) ||
          (evidence.diagnosis() != nullptr && evidence.diagnosis()->id == how));
}

void addCause(Finding& finding, std::string_view cause) {
  if (std::ranges::find(finding.causedBy, cause) == finding.causedBy.end()) {
    finding.causedBy.emplace_back(cause);
  }
}

Finding applyLinks(Evidence& own, const std::vector<Evidence>& evidence) {
  Finding finding{.id = own.check->id, .group = "behavior", .title = own.check->title};
  bool blocked = false;
  for (const Link& link : kLinks) {
    if (link.check != finding.id || !failsAs(own, link.how) ||
        !failsAs(evidenceFor(evidence, link.cause), link.causeHow)) {
      continue;
    }
    if (link.effect != Effect::Fold) {
      std::erase_if(own.symptoms, [&](const Symptom& symptom) {
        return link.how == kAnyhow || symptom.name == link.how;
      });
    }
    const bool blocks = link.effect == Effect::Block && own.symptoms.empty();
    if (blocks || link.effect == Effect::Fold) addCause(finding, link.cause);
    blocked = blocked || blocks;
  }
  // The few games that survive a crash are no proof, and the crash may hide a bug.
  blocked = blocked || own.prevented > 2 * own.cases;
  finding.cases = own.cases;
  finding.status = !own.symptoms.empty()       ? Status::Fail
                   : blocked || own.cases == 0 ? Status::Blocked
                                               : Status::Pass;
  return finding;
}

void nameObstacles(Finding& finding, const Check& check, const std::vector<Evidence>& evidence) {
  const auto addFailed = [&](const auto& ids) {
    for (const std::string_view id : ids) {
      if (!evidenceFor(evidence, id).symptoms.empty()) addCause(finding, id);
    }
  };
  if (finding.causedBy.empty()) {
    addFailed(check.needs);
    addFailed(kObstacles);
  }
  finding.message = finding.causedBy.empty()
                        ? "No game could put this rule to the test."
                        : "This rule cannot be tested until " + join(finding.causedBy, " and ") +
                              (finding.causedBy.size() == 1 ? " passes." : " pass.");
}

}  // namespace

std::vector<Finding> attribute(std::vector<Evidence>& evidence) {
  std::vector<Finding> findings;
  for (Evidence& own : evidence) findings.push_back(applyLinks(own, evidence));
  for (size_t i = 0; i < findings.size(); ++i) {
    if (findings[i].status == Status::Blocked)
      nameObstacles(findings[i], *evidence[i].check, evidence);
  }
  return findings;
}

}  // namespace hangjury
