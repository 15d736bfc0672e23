#include "harness/grading/locate/locate.h"

#include <algorithm>
#include <optional>
#include <string>

#include "harness/grading/locate/evil_testbed.h"
#include "harness/grading/locate/places.h"
#include "harness/grading/locate/traced_replay.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

bool hasStatement(const Finding& finding) {
  return !finding.locations.empty() && finding.locations[0].precision == Precision::Statement;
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

/// The failures that do not merely follow from another.
std::vector<Finding*> failuresToLocate(std::vector<Finding>& findings, const Candidate& candidate) {
  std::vector<Finding*> failures;
  for (Finding& finding : findings) {
    if (finding.status == Status::Fail && finding.group == "behavior" &&
        candidate.wants(finding.id) && std::ranges::none_of(finding.causedBy, candidate.wants)) {
      failures.push_back(&finding);
    }
  }
  return failures;
}

bool isStudents(const std::string& file, const Submission& submission) {
  const auto source = std::ranges::find(submission.sources, file, &SourceFile::path);
  return source != submission.sources.end() && !source->standIn;
}

/// Finds the lines of one submission's failures.
class LineSearch {
 public:
  LineSearch(std::vector<Finding>& findings, std::vector<Finding*> failures,
             const FailingCases& failing, const Candidate& candidate)
      : findings_(findings),
        failures_(std::move(failures)),
        failing_(failing),
        candidate_(candidate) {}

  /// Returns a fault of ours, if there was one.
  std::string run(const std::vector<evil::TestCase>& core) {
    if (candidate_.build.propose) proposals_ = candidate_.build.propose(failures_, candidate_.cell);
    for (Edit& edit : proposals_.edits) {
      edit.file = pathAsHandedIn(candidate_.submission, edit.file);
      if (!isStudents(edit.file, candidate_.submission)) edit.kind = "none";
    }
    for (Suspect& suspect : proposals_.suspects) {
      suspect.location.file = pathAsHandedIn(candidate_.submission, suspect.location.file);
    }
    std::vector<LineEvidence> evidence;
    for (const Finding* failure : failures_)
      evidence.push_back({proposals_.edits, suspectsOf(*failure)});
    if (!proposals_.edits.empty()) tryEdits(core, evidence);
    for (size_t i = 0; i < failures_.size(); ++i) adoptPlaces(*failures_[i], evidence[i]);
    return proposals_.fault;
  }

 private:
  std::vector<Suspect> suspectsOf(const Finding& failure) const {
    if (const auto game = failing_.find(failure.id); game != failing_.end()) {
      const std::optional<Location> place =
          traceFailure(failure, game->second, candidate_, proposals_);
      if (place) return {{failure.id, *place}};
    }
    std::vector<Suspect> suspects = proposals_.suspects;
    std::erase_if(suspects, [&](const Suspect& suspect) {
      return suspect.check != failure.id ||
             !isStudents(suspect.location.file, candidate_.submission);
    });
    return suspects;
  }

  CheckSet checksWith(Status status, const EvilTestbed& testbed) const {
    CheckSet checks;
    for (const Finding& finding : findings_) {
      const std::optional<size_t> check = testbed.indexOf(finding.id);
      if (check && finding.status == status && candidate_.counts(finding.id)) checks.set(*check);
    }
    return checks;
  }

  /// The search whose mend covers the most checks, this one among them; null if there is none.
  static const LineEvidence* widestMendOf(size_t check, const std::vector<LineEvidence>& evidence) {
    const auto widest = std::ranges::max_element(evidence, {}, [&](const LineEvidence& one) {
      return one.search.mended[check] ? one.search.mended.count() : 0;
    });
    return widest->search.mended[check] ? &*widest : nullptr;
  }

  /// Failures that one edit mends become one finding, with the others under it.
  void joinFailures(const EvilTestbed& testbed, std::vector<LineEvidence>& evidence) {
    const std::vector<LineEvidence> own = evidence;
    for (size_t i = 0; i < failures_.size(); ++i) {
      const std::optional<size_t> check = testbed.indexOf(failures_[i]->id);
      const LineEvidence* widest = check ? widestMendOf(*check, own) : nullptr;
      if (widest == nullptr || widest == &own[i] || failures_[i]->sideEffect) continue;
      failures_[i]->causedBy.push_back(failures_[widest - own.data()]->id);
      failures_[i]->hint.clear();  // It guessed at a mistake of its own.
      evidence[i].search = widest->search;
      evidence[i].suspects = widest->suspects;
    }
  }

  void tryEdits(std::vector<evil::TestCase> games, std::vector<LineEvidence>& evidence) {
    for (const auto& [check, game] : failing_) games.push_back(game);
    EvilTestbed testbed(candidate_, proposals_, std::move(games),
                        failing_.contains("games-independent"));
    EditSearch search(testbed, checksWith(Status::Pass, testbed),
                      checksWith(Status::Blocked, testbed));
    for (size_t i = 0; i < failures_.size() && !testbed.gaveUp(); ++i) {
      const std::optional<size_t> check = testbed.indexOf(failures_[i]->id);
      if (!check || widestMendOf(*check, evidence) != nullptr) continue;
      evidence[i].reached = search.reachedByFailure(*check);
      evidence[i].search = search.mend(*check, editsToTry(evidence[i]));
      if (evidence[i].search.mend.empty()) evidence[i].reachedByAny = search.reachedByAny();
    }
    joinFailures(testbed, evidence);
  }

  const std::vector<Finding>& findings_;
  std::vector<Finding*> failures_;
  const FailingCases& failing_;
  const Candidate& candidate_;
  Proposals proposals_;
};

}  // namespace

std::vector<std::string> locateFailures(std::vector<Finding>& findings, const FailingCases& failing,
                                        const Candidate& candidate,
                                        const std::vector<evil::TestCase>& core) {
  std::vector<Finding*> failures = failuresToLocate(findings, candidate);
  if (!candidate.needsAdvice || failures.empty()) return {};
  std::string fault;
  try {
    fault = LineSearch(findings, std::move(failures), failing, candidate).run(core);
  } catch (const SandboxError& error) {
    fault = error.what();  // The verdicts stand, with the locations that they have.
  }
  deferToCauses(findings, candidate);
  if (fault.empty()) return {};
  return {"The search for the lines to change failed, which affects no score: " +
          shortened(printableLine(fault), 300)};
}

}  // namespace hangjury
