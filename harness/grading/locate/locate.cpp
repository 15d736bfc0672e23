#include "harness/grading/locate/locate.h"

#include <algorithm>
#include <optional>
#include <string>

#include "harness/grading/locate/traced_replay.h"
#include "harness/sandbox/command.h"

namespace hangjury {
namespace {

bool hasStatement(const Finding& finding) {
  return !finding.locations.empty() && finding.locations[0].precision == Precision::Statement;
}

/// The suspects come before the line that threw, and replace a mere method.
void adoptSuspects(Finding& finding, const std::vector<Suspect>& suspects) {
  std::vector<Location> places;
  for (const Suspect& suspect : suspects) {
    if (suspect.check != finding.id) continue;
    if (places.empty() && !suspect.hint.empty()) finding.hint = suspect.hint;
    places.push_back(suspect.location);
  }
  if (places.empty()) return;
  if (hasStatement(finding) &&
      std::ranges::count(places, finding.locations[0].line, &Location::line) == 0) {
    places.push_back(finding.locations[0]);
  }
  finding.locations = std::move(places);
}

/// A method is no place to send a student to when the statement behind the failure is known.
void deferToCauses(std::vector<Finding>& findings, const Candidate& candidate) {
  for (Finding& effect : findings) {
    const auto servesIt = [&](const Finding& cause) {
      return std::ranges::count(effect.causedBy, cause.id) > 0 && candidate.wants(cause.id) &&
             hasStatement(cause);
    };
    if (!hasStatement(effect) && std::ranges::any_of(findings, servesIt)) effect.locations.clear();
  }
}

}  // namespace

void locateFailures(std::vector<Finding>& findings, const Candidate& candidate) {
  if (!candidate.needsAdvice) return;
  std::vector<Finding*> untraced;
  try {
    for (Finding& finding : findings) {
      if (finding.status != Status::Fail || finding.group != "behavior" ||
          !candidate.wants(finding.id) || std::ranges::any_of(finding.causedBy, candidate.wants)) {
        continue;
      }
      if (const std::optional<Location> place = traceFailure(finding, candidate)) {
        finding.locations = {*place};
      } else {
        untraced.push_back(&finding);
      }
    }
    if (!untraced.empty() && candidate.build.findSuspects) {
      std::vector<Suspect> suspects = candidate.build.findSuspects(untraced);
      for (const SourceFile& source : candidate.submission.sources) {
        std::erase_if(suspects, [&](const Suspect& suspect) {
          return source.standIn && suspect.location.file == source.path;
        });
      }
      for (Finding* finding : untraced) adoptSuspects(*finding, suspects);
    }
  } catch (const SandboxError&) {
    return;  // The verdicts stand, and the findings keep the locations that they have.
  }
  deferToCauses(findings, candidate);
}

}  // namespace hangjury
