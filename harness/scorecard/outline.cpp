#include "harness/scorecard/outline.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "harness/course/points.h"

namespace hangjury {
namespace {

using ProblemKind = Problem::Kind;

constexpr size_t kTranscriptsInFull = 2;

class Causes {
 public:
  explicit Causes(const Scorecard& card) {
    for (const ScoredCheck& check : card.checks) {
      if (check.status == Status::Fail && !isMereAdvice(check)) failed_[check.id] = &check;
    }
  }

  /// The failures, themselves without a cause, from which `check` follows. A circle has none.
  std::set<const ScoredCheck*> rootsOf(const ScoredCheck& check) const {
    std::set<const ScoredCheck*> roots;
    std::set<const ScoredCheck*> seen = {&check};
    for (CheckList open = directCausesOf(check); !open.empty();) {
      const ScoredCheck* cause = open.back();
      open.pop_back();
      if (!seen.insert(cause).second) continue;
      const CheckList further = directCausesOf(*cause);
      if (further.empty()) roots.insert(cause);
      open.insert(open.end(), further.begin(), further.end());
    }
    return roots;
  }

 private:
  CheckList directCausesOf(const ScoredCheck& check) const {
    CheckList causes;
    for (const std::string& id : check.causedBy) {
      if (id == check.id || !failed_.contains(id)) continue;
      // A new failure must not be folded away under a known one.
      if (check.novelty == Novelty::New && isKnown(*failed_.at(id))) continue;
      causes.push_back(failed_.at(id));
    }
    return causes;
  }

  std::map<std::string, const ScoredCheck*> failed_;
};

void addToGroup(std::vector<GroupOutline>& groups, const ScoredCheck& check) {
  auto group = std::ranges::find(groups, check.group, &GroupOutline::name);
  if (group == groups.end()) group = groups.insert(group, GroupOutline{.name = check.group});
  group->checks.push_back(&check);
  if (check.status == Status::Pass) group->passed.push_back(&check);
}

/// Adds the check to a problem that reads the same, or else as a problem of its own.
void addToBundle(std::vector<Problem>& problems, ProblemKind kind, const ScoredCheck& check) {
  auto bundle = std::ranges::find_if(problems, [&](const Problem& problem) {
    const ScoredCheck& first = problem.check();
    return problem.kind == kind && first.novelty == check.novelty &&
           (kind != ProblemKind::Blocked ||
            (first.message == check.message && first.hint == check.hint));
  });
  if (bundle == problems.end()) bundle = problems.insert(bundle, {kind});
  bundle->checks.push_back(&check);
}

/// One bug often fails many transcripts in the same way, and a few are enough to show it.
class TranscriptsTold {
 public:
  bool haveSaidAllOf(const ScoredCheck& transcript) {
    const bool told =
        !transcript.diagnosis.empty() && !diagnoses_.insert(transcript.diagnosis).second;
    return told || ++inFull_ > kTranscriptsInFull;
  }

 private:
  std::set<std::string> diagnoses_;
  size_t inFull_ = 0;
};

void putInMendingOrder(std::vector<Problem>& problems, bool isBegun) {
  const auto stage = [](const Problem& problem) { return problem.check().stage; };
  if (!isBegun) {
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
      return std::pair(stage(problem), problem.kind);
    });
    return;
  }
  std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
    return std::tuple(problem.kind, std::min(stage(problem), Stage::Starting),
                      isKnown(problem.check()), -problem.cost, stage(problem));
  });
}

}  // namespace

Outline outlineOf(const Scorecard& card) {
  if (card.status == Grading::GraderError) return {};
  const Causes causes(card);
  Outline outline;
  CheckList unexplained;
  std::map<const ScoredCheck*, CheckList> explained;
  for (const ScoredCheck& check : card.checks) {
    if (check.status == Status::Skipped) continue;
    addToGroup(outline.groups, check);
    if (check.status == Status::Pass || isMereAdvice(check)) continue;
    const std::set<const ScoredCheck*> roots = causes.rootsOf(check);
    for (const ScoredCheck* root : roots) explained[root].push_back(&check);
    if (roots.empty()) unexplained.push_back(&check);
  }

  TranscriptsTold transcripts;
  for (const ScoredCheck* check : unexplained) {
    if (check->status == Status::Blocked) {
      addToBundle(outline.problems, ProblemKind::Blocked, *check);
    } else if (check->group == "transcript" && transcripts.haveSaidAllOf(*check) &&
               !explained.contains(check)) {
      addToBundle(outline.problems, ProblemKind::MoreTranscripts, *check);
    } else {
      outline.problems.push_back({ProblemKind::Failure, {check}, explained[check]});
    }
  }
  for (Problem& problem : outline.problems) {
    problem.cost = pointsLostOn(problem.checks) + pointsLostOn(problem.explains);
  }
  putInMendingOrder(outline.problems, card.notBegun.empty());

  for (const ScoredCheck& check : card.checks) {
    if (isMereAdvice(check) && check.status == Status::Fail) {
      outline.problems.push_back({ProblemKind::Advice, {&check}});
    }
  }
  return outline;
}

double pointsLostOn(const CheckList& checks) {
  Hundredths lost = 0;
  for (const ScoredCheck* check : checks) lost += toHundredths(check->maxScore - check->score);
  return toPoints(lost);
}

bool isMereAdvice(const ScoredCheck& check) {
  return check.group == "advice" && check.maxScore == 0;
}

bool isKnown(const ScoredCheck& check) { return check.novelty == Novelty::Known; }

}  // namespace hangjury
