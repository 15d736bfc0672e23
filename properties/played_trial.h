#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "properties/check.h"

namespace hangjury {

/// A scenario of a trial, what came of it, and how to read that.
struct PlayedScenario {
  Scenario scenario;
  Trace trace;
  Purpose purpose = Purpose::Steps;
  std::vector<std::vector<Moment>> moments;  ///< For each manager.

  size_t indexOf(const Outcome* outcome) const { return outcome - trace.data(); }
};

/// A breach, and where it was seen. It points into its `PlayedTrial`.
struct Sighting {
  const PlayedScenario* played;
  const Moment* moment;
  Breach breach;
};

/// A trial with its traces read into moments.
class PlayedTrial {
 public:
  /// There may be fewer traces than scenarios, when one ended the run.
  PlayedTrial(Trial trial, std::span<Scenario> scenarios, std::span<Trace> traces,
              Contract contract, const Abilities& abilities);
  PlayedTrial(const PlayedTrial&) = delete;
  PlayedTrial& operator=(const PlayedTrial&) = delete;

  const Trial& trial() const { return trial_; }
  const std::vector<PlayedScenario>& scenarios() const { return scenarios_; }

  /// Calls `visit(scenario, moment, verdict)` for each moment that the check judges.
  template <typename Visit>
  void judge(const Check& check, Visit visit) const {
    for (const PlayedScenario& played : scenarios_) {
      if (std::ranges::find(check.reads, played.purpose) == check.reads.end()) continue;
      for (const std::vector<Moment>& moments : played.moments) {
        for (const Moment& moment : moments) {
          const Verdict verdict = check.judge(moment);
          if (verdict.kind != Verdict::Unjudged) visit(played, moment, verdict);
        }
      }
    }
  }

  /// The first breach of the check that has this symptom.
  std::optional<Sighting> find(const Check& check, std::string_view symptom) const;

  /// The trial of just the game in which `played` was seen, when that is a plain run.
  Trial trialOf(const PlayedScenario& played) const;

 private:
  Trial trial_;
  Contract contract_;
  std::vector<PlayedScenario> scenarios_;
};

using SharedPlay = std::shared_ptr<const PlayedTrial>;

}  // namespace hangjury
