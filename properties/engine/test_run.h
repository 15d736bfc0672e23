#pragma once

#include <limits>

#include "properties/engine/budgets.h"
#include "properties/engine/evidence.h"

namespace hangjury::engine {

/// The budgets hold this many hangs, beside the time for the games.
constexpr int kHangsBudgeted = 6;

/// The budgets for small games, hangs and large games together.
inline double secondsForGames(const Budgets& budgets) {
  return budgets.smallGames + kHangsBudgeted * budgets.call + budgets.largeGames;
}

/// One pass through a game's cases, within the budgets, gathering evidence on every check.
template <typename Types>
class TestRun {
 public:
  using Case = typename Types::Case;
  using SharedPlayed = typename Runner<Types>::SharedPlayed;

  /// After an earlier run's `suspect`, it plays every case from a fresh state. Only the
  /// core may go on past `endClock`.
  TestRun(Runner<Types>& runner, const Budgets& budgets, std::optional<Case> earlier,
          double endClock)
      : restarts(runner.facts().restartLimits),
        earlierSuspect(std::move(earlier)),
        runner_(runner),
        budgets_(budgets),
        smallEnd_(runner.clock() + budgets.smallGames),
        endClock_(endClock) {
    for (const Check<Types>& check : runner.checks()) {
      evidence.emplace_back(check, runner);
      applies_.push_back(check.judge != nullptr && check.whySkipped.empty());
    }
  }

  /// Plays the cases of the checks on typical games. Nothing is left out of them, since a player
  /// could leave nothing out. They end once more than a third of them have broken down.
  void playTypical(std::span<const Case> cases) {
    const RestartLimit limit{.inAll = static_cast<int>(cases.size()) / 3 + 1,
                             .ofOneCause = std::numeric_limits<int>::max()};
    Restarts own({limit, limit, limit});
    const double start = runner_.clock();
    playToTheEnd(cases, own);
    if (!own.any()) return;
    // The other cases will meet the same breakdowns, and need their whole budget for that.
    smallEnd_ += runner_.clock() - start;
    endClock_ += runner_.clock() - start;
  }

  /// Plays cases that every submission must finish, so that slow code is held to the same rules.
  void playCore(std::span<const Case> cases) {
    playToTheEnd(cases, restarts);
    overtime = std::max(0.0, runner_.clock() - usualDeadline());
  }

  /// Plays cases for as long as the budget for small games lasts.
  void playLater(std::span<const Case> cases) {
    const std::vector<Evidence<Types>> earlier = evidence;
    const size_t before = games;
    if (play(cases, restarts, [&] { return usualDeadline(); })) return;
    // How far they got depends on the host, so only a newly failed check keeps what they showed.
    gamesCutShort += gamesIn(cases);
    games = before;
    for (size_t i = 0; i < evidence.size(); ++i) {
      if (!evidence[i].failed() || earlier[i].failed()) evidence[i] = earlier[i];
    }
  }

  /// Plays cases under the budget for large games, until the check `id` has failed.
  void playLarge(std::span<const Case> cases, std::string_view id) {
    const double end = std::min(runner_.clock() + budgets_.largeGames, endClock_ + overtime);
    play(cases, restarts, [&] { return evidenceFor(id).failed() ? 0 : end; });
  }

  /// Each turn of the core earns time. So slow code gets to the end, and code that never could is
  /// stopped early.
  double coreDeadline() const {
    constexpr double kShareOfACallEarned = 0.2;
    return smallEnd_ +
           (kHangsBudgeted + kShareOfACallEarned * static_cast<double>(turns_)) * budgets_.call;
  }

  /// Has every check judge a played case.
  void weigh(const SharedPlayed& played, double untilClock) {
    games += played->games();
    turns_ += played->turns();
    for (size_t i = 0; i < evidence.size() && !suspect; ++i) {
      if (!applies_[i]) continue;
      const Check<Types>& check = evidence[i].check();
      played->forEachStep(check.use, [&](const typename Types::Step& step) {
        evidence[i].add(played, step, check.judge(step));
      });
      for (Symptom<Types>& symptom : evidence[i].symptoms) {
        if (!symptom.confirmed && !suspect) confirmNew(check, symptom, untilClock);
      }
    }
  }

  /// Plays a case from a fresh state, several times if need be, until it shows the symptom.
  std::optional<Failure<Types>> confirm(const Check<Types>& check, const std::string& symptom,
                                        const Case& testCase, double untilClock) {
    // A failure left to chance, like a random tie-break, all but surely shows again in this many.
    constexpr int kAttempts = 24;
    const double end = std::min(runner_.clock() + budgets_.call, untilClock);
    for (int attempt = 0; attempt < kAttempts && runner_.clock() < end; ++attempt) {
      const SharedPlayed played = runner_.replay(testCase, {true, untilClock, restarts});
      if (auto failure = findFailure(check, symptom, played)) return failure;
    }
    return std::nullopt;
  }

  Evidence<Types>& evidenceFor(std::string_view id) {
    return *std::ranges::find(evidence, id, [](const auto& one) { return one.check().id; });
  }

  bool isolated() const { return earlierSuspect.has_value(); }

  std::vector<Evidence<Types>> evidence;  ///< In the order of the checks.
  Restarts restarts;
  size_t games = 0;
  size_t gamesCutShort = 0;
  double overtime = 0;  ///< The seconds beyond the budget that the core took.
  /// A case whose failure points to state shared between games, which ends the run.
  std::optional<Case> suspect;
  std::string suspectCheck;  ///< The check that it failed.
  std::optional<Case> earlierSuspect;

 private:
  double usualDeadline() const {
    return std::min(smallEnd_ + restarts.hangs() * budgets_.call, endClock_);
  }

  size_t gamesIn(std::span<const Case> cases) const {
    size_t count = 0;
    for (const Case& testCase : cases) count += runner_.gamesIn(testCase);
    return count;
  }

  void playToTheEnd(std::span<const Case> cases, Restarts& counted) {
    const size_t before = games;
    if (play(cases, counted, [&] { return coreDeadline(); })) return;
    gamesCutShort += std::max(gamesIn(cases), games - before) - (games - before);
  }

  /// Returns false if the time ran out. The deadline may move as the cases are played.
  bool play(std::span<const Case> cases, Restarts& counted,
            const std::function<double()>& deadline) {
    while (!cases.empty() && !suspect && !counted.exhausted()) {
      if (runner_.clock() >= deadline()) return false;
      const auto batch = runner_.playSome(cases, {isolated(), deadline(), counted});
      cases = cases.subspan(batch.used);
      for (const SharedPlayed& played : batch.played) {
        if (!suspect) weigh(played, deadline());
      }
    }
    return true;
  }

  void confirmNew(const Check<Types>& check, Symptom<Types>& symptom, double untilClock) {
    const std::string& sharedStateCheck = runner_.facts().sharedStateCheck;
    if (sharedStateCheck.empty() || check.tolerated > 0) return;
    const auto again = runner_.reproductionOf(symptom.simplest);
    // A hang has already been seen twice, the second time in a new process.
    const bool proven = isolated() || again.hangs;
    if (!proven) {
      symptom.confirmed = confirm(check, symptom.name, again.testCase, untilClock);
    }
    if (proven || (!symptom.confirmed && runner_.clock() >= untilClock)) {
      symptom.confirmed = symptom.simplest;
    }
    if (isolated() || (symptom.confirmed && check.id != sharedStateCheck)) return;
    suspect = again.testCase;
    suspectCheck = check.id;
  }

  Runner<Types>& runner_;
  Budgets budgets_;
  double smallEnd_;
  double endClock_;
  std::vector<bool> applies_;
  size_t turns_ = 0;
};

}  // namespace hangjury::engine
