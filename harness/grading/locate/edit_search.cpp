#include "harness/grading/locate/edit_search.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangjury {
namespace {

constexpr long kGamesForWork = 7000;
constexpr long kGamesForCheck = 2000;
constexpr size_t kEditsAtOnce = 40;
constexpr size_t kMostEditsTogether = 4;
constexpr size_t kMostLeads = 20;
constexpr size_t kLeadsFollowed = 2;
/// Leads are compared on this many games that break the check, and this many of all the games.
constexpr size_t kFailingInSample = 10;
constexpr size_t kAnyInSample = 14;

EditSet with(EditSet edits, int edit) {
  edits.push_back(edit);
  return edits;
}

/// So many of the games, evenly spread.
std::vector<size_t> spread(const std::vector<size_t>& games, size_t count) {
  std::vector<size_t> chosen;
  count = std::min(count, games.size());
  for (size_t i = 0; i < count; ++i) chosen.push_back(games[i * games.size() / count]);
  return chosen;
}

size_t timesJudged(const std::vector<GameVerdicts>& games, size_t check) {
  return std::ranges::count_if(games, [&](const GameVerdicts& game) { return game.judges(check); });
}

/// Whether the edited game gets past the step at which each of the `wrong` checks was broken.
bool helps(const GameVerdicts& edited, const GameVerdicts& before, const CheckSet& wrong) {
  for (size_t check = 0; check < wrong.size(); ++check) {
    if (wrong[check] && (edited.broken[check] || edited.kept[check] <= before.kept[check])) {
      return false;
    }
  }
  return true;
}

/// Whether the edited game comes to the same question, and gives another answer to it.
bool changesAnswer(const GameVerdicts& edited, const GameVerdicts& before, size_t check) {
  return edited.broken[check] && edited.kept[check] == before.kept[check] &&
         edited.rightAnswer[check] == before.rightAnswer[check] &&
         edited.wrongAnswer[check] != before.wrongAnswer[check];
}

/// A game that could not be traced may have reached anything.
bool reaches(const GameVerdicts& game, int edit) {
  return game.reached.empty() || game.reached[edit];
}

}  // namespace

EditSearch::EditSearch(Testbed& testbed, CheckSet passing, CheckSet blocked, EditSet alwaysOn)
    : testbed_(testbed),
      passing_(passing),
      blocked_(blocked),
      alwaysOn_(std::move(alwaysOn)),
      order_(allGames()),
      gamesLeft_(kGamesForWork) {
  std::vector<EditTrial> trials;
  for (const size_t game : order_) trials.push_back({.game = game, .isTraced = true});
  unedited_ = play(trials);
  // A check may pass in spite of a breach, which is then charged to another.
  for (const GameVerdicts& game : unedited_) {
    passing_ &= ~game.broken;
    blocked_ &= ~game.broken;
  }
}

SearchResult EditSearch::mend(size_t check, const EditsToTry& edits) {
  SearchResult result;
  const std::vector<size_t> failing = gamesBreaking(check);
  // If the failure comes and goes, any edit would seem to mend it.
  if (failing.empty() || !play({}, {failing.data(), 1}).front().broken[check]) return result;
  forbidden_ = (passing_ | blocked_).set(check);
  check_ = check;
  candidates_ = edits;
  stopAt_ = std::max(0L, gamesLeft_ - kGamesForCheck);
  std::set<size_t> sample;
  for (const size_t game : spread(failing, kFailingInSample)) sample.insert(game);
  for (const size_t game : spread(allGames(), kAnyInSample)) sample.insert(game);
  sample_.assign(sample.begin(), sample.end());
  noteCoverage(failing.front(), result);
  std::ranges::stable_sort(candidates_.ranked, {}, [&](int edit) {
    const auto record = result.records.find(edit);
    return std::pair(candidates_.tiers[edit],
                     record == result.records.end() ? 0 : -record->second.correlation);
  });
  extend({}, failing.front(), SIZE_MAX, result);
  dropNeedlessEdits(result);

  forbidden_ = CheckSet(passing_).set(check);
  for (const int edit : candidates_.ranked) {
    const bool isPlainHelp = result.records[edit].helps && !edits.makeshifts.contains(edit);
    if (result.mend.empty() && blocked_.any() && isPlainHelp) confirm({edit}, result);
  }
  return result;
}

void EditSearch::noteCoverage(size_t smallestFailure, SearchResult& result) const {
  const auto failing = static_cast<double>(gamesBreaking(check_).size());
  for (size_t edit = 1; edit < unedited_[smallestFailure].reached.size(); ++edit) {
    double reaching = 0;
    double both = 0;
    for (const GameVerdicts& game : unedited_) {
      if (game.reached.empty() || !game.reached[edit]) continue;
      ++reaching;
      both += game.broken[check_] ? 1 : 0;
    }
    result.records[static_cast<int>(edit)] = {
        .ranInFailure = unedited_[smallestFailure].reached[edit],
        .ranAtAll = reaching > 0,
        .correlation = both == 0 ? 0 : both / std::sqrt(failing * reaching)};
  }
}

/// Returns the edits that help in the game, unless one of them completes a mend.
std::vector<EditSearch::Lead> EditSearch::tryEach(const EditSet& base, size_t game,
                                                  SearchResult& result) {
  const EditTrial traced{base, game, true};
  const GameVerdicts before = base.empty() ? unedited_[game] : play({&traced, 1}).front();
  std::vector<EditTrial> trials;
  for (const int edit : candidates_.ranked) {
    // Enough makeshifts together can imitate anything.
    const bool mayJoin =
        !(base.empty() ? candidates_.followers : candidates_.makeshifts).contains(edit);
    if (reaches(before, edit) && mayJoin && std::ranges::count(base, edit) == 0) {
      trials.push_back({with(base, edit), game});
    }
  }
  std::vector<Lead> leads;
  for (size_t first = 0; first < trials.size() && gamesLeft_ > stopAt_; first += kEditsAtOnce) {
    const auto some =
        std::span(trials).subspan(first, std::min(kEditsAtOnce, trials.size() - first));
    const std::vector<GameVerdicts> verdicts = play(some);
    for (size_t i = 0; i < some.size(); ++i) {
      const int edit = some[i].edits.back();
      const bool isHelp = helps(verdicts[i], before, before.broken & forbidden_);
      if (base.empty()) {
        EditRecord& record = result.records[edit];
        record.helps = isHelp;
        record.harms = (verdicts[i].broken & ~before.broken).any();
        record.sways = !record.harms && (isHelp || changesAnswer(verdicts[i], before, check_));
      }
      if (!isHelp) continue;
      const bool mayConfirm =
          !isRare(check_) || (base.empty() && !candidates_.makeshifts.contains(edit));
      if (mayConfirm && (verdicts[i].broken & forbidden_).none() && confirm(some[i].edits, result))
        return {};
      if (leads.size() < kMostLeads) leads.push_back({edit});
    }
  }
  return leads;
}

// NOLINTNEXTLINE(misc-no-recursion): its depth is kMostEditsTogether.
void EditSearch::extend(const EditSet& base, size_t game, size_t wrongBefore,
                        SearchResult& result) {
  std::vector<Lead> leads = tryEach(base, game, result);
  for (const EditSet& habit : candidates_.habits) {
    if (base.empty() && result.mend.empty() && !isRare(check_) && confirm(habit, result)) return;
  }
  const auto isWrong = [&](size_t one) { return unedited_[one].broken[check_]; };
  const auto wrongUnedited = static_cast<double>(std::ranges::count_if(sample_, isWrong));
  for (Lead& lead : leads) {
    lead.wrongGames = wrongGamesInSample(with(base, lead.edit));
    const double share = static_cast<double>(lead.wrongGames.size()) / wrongUnedited;
    if (base.empty()) result.records[lead.edit].gain = 1 - share;
  }
  std::ranges::stable_sort(leads, {}, [](const Lead& lead) { return lead.wrongGames.size(); });
  std::erase_if(leads,
                [&](const Lead& lead) { return candidates_.makeshifts.contains(lead.edit); });
  leads.resize(std::min(leads.size(), base.empty() ? kLeadsFollowed : 1));
  for (const Lead& lead : leads) {
    const size_t left = lead.wrongGames.size();
    if (base.size() + 1 == kMostEditsTogether || left > wrongBefore || gamesLeft_ <= stopAt_)
      return;
    // With nothing wrong in the sample, the game that undid the edit is now the first in order.
    if (left == 0 && !isRare(check_) && confirm(with(base, lead.edit), result)) return;
    extend(with(base, lead.edit), left == 0 ? order_.front() : lead.wrongGames.front(), left,
           result);
    if (!result.mend.empty()) return;
  }
}

void EditSearch::dropNeedlessEdits(SearchResult& result) {
  for (const int edit : EditSet(result.mend)) {
    EditSet others = result.mend;
    std::erase(others, edit);
    if (!others.empty()) confirm(others, result);
  }
}

bool EditSearch::confirm(const EditSet& edits, SearchResult& result) {
  constexpr size_t kFirstRound = 3;
  std::vector<GameVerdicts> all;
  while (all.size() < order_.size()) {
    const size_t count =
        std::min(std::max(kFirstRound, 3 * all.size()), order_.size() - all.size());
    for (const GameVerdicts& verdicts : play(edits, std::span(order_).subspan(all.size(), count))) {
      if ((verdicts.broken & forbidden_).any()) {
        const auto game = order_.begin() + std::ssize(all);
        std::rotate(order_.begin(), game, game + 1);
        return false;
      }
      all.push_back(verdicts);
    }
  }
  if (!mostlyHelps(all)) return false;
  CheckSet mended;
  for (size_t check = 0; check < mended.size(); ++check) {
    // To keep a rule from being put to the test is not to keep it.
    const bool isEvaded = 2 * timesJudged(all, check) < timesJudged(unedited_, check);
    if ((isEvaded && forbidden_[check] && !blocked_[check]) || worsens(check, all)) return false;
    mended[check] = !isEvaded && (check == check_ || !isRare(check)) &&
                    std::ranges::none_of(all, [&](const auto& game) { return game.broken[check]; });
  }
  result.mend = edits;
  result.mended = mended;
  return true;
}

/// A game that no longer gets as far as its breach proves nothing.
bool EditSearch::mostlyHelps(const std::vector<GameVerdicts>& inOrder) const {
  size_t helped = 0;
  for (size_t i = 0; i < inOrder.size(); ++i) {
    const GameVerdicts& before = unedited_[order_[i]];
    helped += before.broken[check_] && helps(inOrder[i], before, CheckSet().set(check_)) ? 1 : 0;
  }
  return 3 * helped >= 2 * gamesBreaking(check_).size();
}

/// A check that fails anyway could hide harm. Other games than before may now show its own bug.
bool EditSearch::worsens(size_t check, const std::vector<GameVerdicts>& inOrder) const {
  constexpr double kChance = 1.25;
  const size_t before = gamesBreaking(check).size();
  size_t now = 0;
  for (size_t i = 0; i < inOrder.size(); ++i) {
    now += inOrder[i].broken[check] && unedited_[order_[i]].judges(check) ? 1 : 0;
  }
  return before > 0 && static_cast<double>(now) > kChance * static_cast<double>(before + 1);
}

std::vector<size_t> EditSearch::wrongGamesInSample(const EditSet& edits) {
  const std::vector<GameVerdicts> verdicts = play(edits, sample_);
  std::vector<size_t> wrong;
  for (size_t i = 0; i < sample_.size(); ++i) {
    if ((verdicts[i].broken & forbidden_).any()) wrong.push_back(sample_[i]);
  }
  return wrong;
}

std::vector<GameVerdicts> EditSearch::play(const EditSet& edits, std::span<const size_t> games) {
  std::vector<EditTrial> trials;
  for (const size_t game : games) trials.push_back({edits, game});
  return play(trials);
}

std::vector<GameVerdicts> EditSearch::play(std::span<const EditTrial> trials) {
  std::vector<EditTrial> whole(trials.begin(), trials.end());
  for (EditTrial& trial : whole) std::ranges::copy(alwaysOn_, std::back_inserter(trial.edits));
  std::vector<GameVerdicts> verdicts = testbed_.play(whole);
  for (const GameVerdicts& game : verdicts) gamesLeft_ -= game.effort;
  return verdicts;
}

/// Only one game breaks it, which an edit could mend by chance.
bool EditSearch::isRare(size_t check) const { return gamesBreaking(check).size() <= 1; }

std::vector<size_t> EditSearch::allGames() const {
  std::vector<size_t> games(testbed_.games());
  std::iota(games.begin(), games.end(), 0);
  return games;
}

std::vector<size_t> EditSearch::gamesBreaking(size_t check) const {
  std::vector<size_t> games;
  for (size_t game = 0; game < unedited_.size(); ++game) {
    if (unedited_[game].broken[check]) games.push_back(game);
  }
  return games;
}

}  // namespace hangjury
