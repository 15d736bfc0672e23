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
             const FailingCases& failing, const Candidate& candidate,
             std::unique_ptr<Remote> remote)
      : findings_(findings),
        failures_(std::move(failures)),
        failing_(failing),
        candidate_(candidate),
        copy_(candidate.build),
        remote_(std::move(remote)) {}

  /// Returns a fault of ours, if there was one.
  std::string run(const std::vector<evil::TestCase>& core) {
    if (!copy_.adapterLoadsCopy ||
        std::ranges::any_of(failures_, [](const Finding* one) { return canBeTraced(*one); })) {
      remote_.reset();
    }
    if (copy_.propose) proposals_ = copy_.propose(candidate_.cell);
    std::ranges::copy(proposals_.environment, std::back_inserter(copy_.adapter.environment));
    for (Edit& edit : proposals_.edits) {
      edit.file = pathAsHandedIn(candidate_.submission, edit.file);
      if (!isStudents(edit.file, candidate_.submission)) edit.kind = "none";
    }
    std::vector<LineEvidence> evidence;
    for (const Finding* failure : failures_)
      evidence.push_back({proposals_.edits, trace(*failure)});
    if (!proposals_.edits.empty()) tryEdits(core, evidence);
    for (size_t i = 0; i < failures_.size(); ++i) adoptPlaces(*failures_[i], evidence[i]);
    return proposals_.fault;
  }

 private:
  std::optional<Location> trace(const Finding& failure) const {
    const auto game = failing_.find(failure.id);
    return game == failing_.end() ? std::nullopt
                                  : traceFailure(failure, game->second, candidate_, proposals_);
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

  /// Of the failures that a search mends, the one from the earliest stage, or else its own.
  Finding* headOf(const EvilTestbed& testbed, const SearchResult& search, Finding* own) const {
    Finding* head = own;
    for (Finding* failure : failures_) {
      const std::optional<size_t> check = testbed.indexOf(failure->id);
      if (check && search.mended[*check] && !failure->sideEffect && failure->stage < head->stage) {
        head = failure;
      }
    }
    return head;
  }

  /// Failures that one edit mends become one finding, with the others under it.
  void joinFailures(const EvilTestbed& testbed, std::vector<LineEvidence>& evidence) {
    const std::vector<LineEvidence> own = evidence;
    for (size_t i = 0; i < failures_.size(); ++i) {
      const std::optional<size_t> check = testbed.indexOf(failures_[i]->id);
      const LineEvidence* widest = check ? widestMendOf(*check, own) : nullptr;
      if (widest == nullptr || failures_[i]->sideEffect) continue;
      evidence[i].search = widest->search;
      const Finding* head = headOf(testbed, widest->search, failures_[widest - own.data()]);
      if (head == failures_[i]) continue;
      failures_[i]->causedBy.push_back(head->id);
      failures_[i]->hint.clear();  // It guessed at a mistake of its own.
    }
  }

  void tryEdits(std::vector<evil::TestCase> games, std::vector<LineEvidence>& evidence) {
    std::erase_if(games, [](const evil::TestCase& one) { return evil::isHeavy(one.game.setup); });
    for (const auto& [check, game] : failing_) games.push_back(game);
    if (!remote_) remote_ = std::make_unique<Remote>(candidate_.cell, copy_, candidate_.submission);
    EvilTestbed testbed(*remote_, candidate_, proposals_, std::move(games),
                        failing_.contains("games-independent"));
    EditSearch search(testbed, checksWith(Status::Pass, testbed),
                      checksWith(Status::Blocked, testbed));
    for (size_t i = 0; i < failures_.size() && !testbed.gaveUp(); ++i) {
      const std::optional<size_t> check = testbed.indexOf(failures_[i]->id);
      if (!check || widestMendOf(*check, evidence) != nullptr) continue;
      evidence[i].search = search.mend(*check, editsToTry(evidence[i]));
    }
    joinFailures(testbed, evidence);
    searchBehindMends(testbed, evidence);
  }

  /// One bug in playing a guess can hide the mend of another, until it is mended itself.
  void searchBehindMends(EvilTestbed& testbed, std::vector<LineEvidence>& evidence) const {
    EditSet mends;
    for (size_t i = 0; i < failures_.size(); ++i) {
      if (failures_[i]->stage != Stage::Guessing) continue;
      std::ranges::copy(evidence[i].search.mend, std::back_inserter(mends));
    }
    std::optional<EditSearch> search;
    for (size_t i = 0; i < failures_.size() && !mends.empty() && !testbed.gaveUp(); ++i) {
      const std::optional<size_t> check = testbed.indexOf(failures_[i]->id);
      if (!check || !evidence[i].search.mend.empty() || failures_[i]->stage != Stage::Guessing)
        continue;
      if (!search) {
        search.emplace(testbed, checksWith(Status::Pass, testbed),
                       checksWith(Status::Blocked, testbed), mends);
      }
      SearchResult behind = search->mend(*check, editsToTry(evidence[i]));
      if (behind.records.empty()) continue;
      evidence[i].search = std::move(behind);
      evidence[i].needsOtherMends = true;
    }
  }

  const std::vector<Finding>& findings_;
  std::vector<Finding*> failures_;
  const FailingCases& failing_;
  const Candidate& candidate_;
  Build copy_;  ///< Its adapter plays the edited copy.
  std::unique_ptr<Remote> remote_;
  Proposals proposals_;
};

}  // namespace

std::vector<std::string> locateFailures(std::vector<Finding>& findings, const FailingCases& failing,
                                        const Candidate& candidate, std::unique_ptr<Remote> remote,
                                        const std::vector<evil::TestCase>& core) {
  std::vector<Finding*> failures = failuresToLocate(findings, candidate);
  if (!candidate.needsAdvice || failures.empty()) return {};
  std::string fault;
  try {
    fault =
        LineSearch(findings, std::move(failures), failing, candidate, std::move(remote)).run(core);
  } catch (const SandboxError& error) {
    fault = error.what();  // The verdicts stand, with the locations that they have.
  }
  deferToCauses(findings, candidate);
  if (fault.empty()) return {};
  return {"The search for the lines to change failed, which affects no score: " +
          shortened(printableLine(fault), 300)};
}

}  // namespace hangjury
