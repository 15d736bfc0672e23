#include "harness/reports/outline.h"

#include <algorithm>
#include <map>
#include <set>

#include "harness/course/points.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/stages.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kTranscriptsInFull = 2;
constexpr size_t kTranscriptsByName = 2;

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

void addToBlocked(std::vector<CheckList>& bundles, const ScoredCheck& check) {
  auto bundle = std::ranges::find_if(bundles, [&](const CheckList& checks) {
    return checks.front()->message == check.message && checks.front()->hint == check.hint &&
           checks.front()->novelty == check.novelty;
  });
  if (bundle == bundles.end()) bundle = bundles.emplace(bundle);
  bundle->push_back(&check);
}

}  // namespace

Outline outlineOf(const Scorecard& card) {
  const Causes causes(card);
  Outline outline;
  CheckList standalone;
  std::map<const ScoredCheck*, CheckList> explained;
  for (const ScoredCheck& check : card.checks) {
    if (check.status == Status::Skipped) continue;
    addToGroup(outline.groups, check);
    if (check.status == Status::Pass) continue;
    if (isMereAdvice(check)) {
      if (check.status == Status::Fail) outline.advice.push_back(&check);
    } else if (const auto roots = causes.rootsOf(check); !roots.empty()) {
      for (const ScoredCheck* root : roots) explained[root].push_back(&check);
    } else if (check.status == Status::Blocked) {
      addToBlocked(outline.blocked, check);
    } else {
      standalone.push_back(&check);
    }
  }

  std::ranges::stable_sort(standalone, {}, [](const ScoredCheck* check) {
    return mendingRank(check->id, check->group);
  });
  size_t transcripts = 0;
  std::set<std::string> diagnosesTold;
  const auto saysNothingNew = [&](const ScoredCheck& transcript) {
    const bool told =
        !transcript.diagnosis.empty() && !diagnosesTold.insert(transcript.diagnosis).second;
    return told || ++transcripts > kTranscriptsInFull;
  };
  for (const ScoredCheck* check : standalone) {
    if (check->group == "transcript" && saysNothingNew(*check) && !explained.contains(check)) {
      outline.moreTranscripts.push_back(check);
    } else {
      outline.failures.push_back({check, explained[check]});
    }
  }
  return outline;
}

bool isMereAdvice(const ScoredCheck& check) {
  return check.group == "advice" && check.maxScore == 0;
}

bool isKnown(const ScoredCheck& check) { return check.novelty == Novelty::Known; }

CheckList failuresThatAre(Novelty novelty, const Scorecard& card) {
  CheckList failures;
  for (const ScoredCheck& check : card.checks) {
    if (check.novelty == novelty && check.maxScore > 0) failures.push_back(&check);
  }
  return failures;
}

bool failsOnlyAsKnown(const Scorecard& card) {
  return failuresThatAre(Novelty::New, card).empty() &&
         !failuresThatAre(Novelty::Known, card).empty();
}

CheckList listedChecks(const Scorecard& card) {
  CheckList listed;
  for (const ScoredCheck& check : card.checks) {
    const bool silent = isMereAdvice(check) && check.status != Status::Fail;
    if (check.status != Status::Skipped && !silent) listed.push_back(&check);
  }
  return listed;
}

std::string pointsOf(const CheckList& checks) {
  double score = 0;
  double maxScore = 0;
  for (const ScoredCheck* check : checks) {
    score += check->score;
    maxScore += check->maxScore;
  }
  return pointsText(score) + "/" + pointsText(maxScore);
}

std::string standingOf(const CheckList& checks) {
  const bool excused = std::ranges::all_of(checks, &ScoredCheck::excused);
  std::string points = pointsOf(checks) + (excused ? ", excused" : "");
  const std::optional<Novelty> novelty = checks.front()->novelty;
  if (!novelty) return points;
  const bool anyIsNew = std::ranges::count(checks, Novelty::New, &ScoredCheck::novelty) > 0;
  return points + ", " + spelling(anyIsNew ? Novelty::New : *novelty);
}

std::string excusedAmong(const CheckList& checks) {
  const auto count = std::ranges::count_if(checks, &ScoredCheck::excused);
  return count == 0 ? "" : ", " + std::to_string(count) + " excused";
}

std::string idsOf(const CheckList& checks, size_t most) {
  const size_t transcripts = std::ranges::count(checks, "transcript", &ScoredCheck::group);
  const bool countTranscripts = transcripts > kTranscriptsByName;
  std::vector<std::string> ids;
  for (const ScoredCheck* check : checks) {
    if (!countTranscripts || check->group != "transcript") ids.push_back(check->id);
  }
  if (ids.size() > most + 1) {
    ids.resize(most);
    return join(ids, ", ") + " and " + std::to_string(checks.size() - most) + " more";
  }
  if (!countTranscripts) return join(ids, ", ");
  return join(ids, ", ") + (ids.empty() ? "" : " and ") + counted(transcripts, "transcript");
}

}  // namespace hangjury
