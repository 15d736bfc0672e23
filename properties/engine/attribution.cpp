#include "properties/engine/attribution.h"

#include <algorithm>

#include "reference/support/strings.h"

namespace hangjury::engine {
namespace {

bool failsAs(const Tally& tally, std::string_view how) {
  return !tally.symptoms.empty() &&
         (how == kAnyhow || how == tally.diagnosis || std::ranges::count(tally.symptoms, how) > 0);
}

bool failsAs(const std::vector<Tally>& tallies, std::string_view id, std::string_view how) {
  return std::ranges::any_of(
      tallies, [&](const Tally& tally) { return tally.check.id == id && failsAs(tally, how); });
}

void addCause(Finding& finding, std::string_view cause) {
  if (std::ranges::count(finding.causedBy, cause) == 0) finding.causedBy.emplace_back(cause);
}

Finding applyLinks(Tally& own, const std::vector<Tally>& tallies) {
  Finding finding = findingFor(own.check, Status::Pass);
  bool blocked = false;
  for (const Link& link : own.links) {
    if ((link.how != kAlways && !failsAs(own, link.how)) ||
        !failsAs(tallies, link.cause, link.causeHow)) {
      continue;
    }
    if (link.effect == Link::Forgive && !finding.causedBy.empty()) continue;
    if (link.effect != Link::Fold) {
      // A link that names no symptom, but a diagnosis or any way at all, covers them all.
      if (std::erase(own.symptoms, link.how) == 0) own.symptoms.clear();
    }
    if (link.effect == Link::Fold && link.how == kAnyhow) own.diagnosis.clear();
    const bool blocks = link.effect == Link::Block && own.symptoms.empty();
    if (blocks || link.effect == Link::Fold) addCause(finding, link.cause);
    blocked = blocked || blocks;
  }
  // The few games that survive a crash are no proof, and the crash may hide a bug.
  const bool mostlyPrevented = own.prevented > 2 * own.cases;
  finding.cases = own.cases;
  if (!own.symptoms.empty()) {
    finding.status = Status::Fail;
    finding.sideEffect = !finding.causedBy.empty() && !own.weighsHarm;
  } else if (blocked || mostlyPrevented || own.cases == 0) {
    finding.status = Status::Blocked;
  }
  return finding;
}

void sayWhyBlocked(Finding& finding, const Tally& own, const std::vector<Tally>& tallies) {
  if (finding.causedBy.empty()) {
    for (const std::string& id : own.needs) {
      if (failsAs(tallies, id, kAnyhow)) addCause(finding, id);
    }
    for (const Tally& other : tallies) {
      if (other.isObstacle && failsAs(other, kAnyhow)) addCause(finding, other.check.id);
    }
  }
  finding.message = finding.causedBy.empty()
                        ? "No game could put this rule to the test."
                        : "This rule cannot be tested until " + join(finding.causedBy, " and ") +
                              (finding.causedBy.size() == 1 ? " passes." : " pass.");
}

}  // namespace

std::vector<Finding> attribute(std::vector<Tally>& tallies) {
  std::vector<Finding> findings;
  findings.reserve(tallies.size());
  for (Tally& own : tallies) findings.push_back(applyLinks(own, tallies));
  for (size_t i = 0; i < findings.size(); ++i) {
    if (findings[i].status == Status::Blocked) {
      sayWhyBlocked(findings[i], tallies[i], tallies);
    }
  }
  return findings;
}

}  // namespace hangjury::engine
