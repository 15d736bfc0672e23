#include "harness/grading/mending.h"

#include <algorithm>

#include "harness/grading/source_findings.h"
#include "harness/scorecard/scoring.h"

namespace hangjury {
namespace {

struct ReadingScore {
  double points = 0;
  bool playsRight = false;  ///< No other reading could play better.
};

/// Nothing if the reading does not stand.
std::optional<ReadingScore> scoreOf(const Reading& reading, const GradingSetup& setup,
                                    const Builder& build, const Sandbox& sandbox) {
  Cell cell(sandbox);
  const Build built = build(reading.copy, cell);
  const auto counts = [&](const std::string& id) { return setup.counts(id); };
  const Candidate candidate{reading.copy, built, cell, counts, counts, false};
  const auto isPlayed = [&](Method role) { return setup.judge->playsRole(candidate, role); };
  if (!built.built || !std::ranges::all_of(reading.assumedRoles, isPlayed)) return std::nullopt;

  std::vector<Finding> findings = setup.judge->play(candidate).findings;
  const bool playsRight = std::ranges::all_of(findings, [&](const Finding& finding) {
    return finding.status == Status::Pass || finding.status == Status::Skipped ||
           !counts(finding.id);
  });
  std::ranges::copy(styleFindings(built.style.value_or(std::vector<StyleViolation>())),
                    std::back_inserter(findings));
  Scorecard card;
  for (Finding& finding : findings) card.checks.push_back({std::move(finding)});
  applyRubric(card, setup.rubric);
  return ReadingScore{card.score, playsRight};
}

}  // namespace

std::optional<Reading> bestReading(const Submission& submission, const Build& asItIs,
                                   const GradingSetup& setup, const Builder& build,
                                   const Sandbox& sandbox) {
  std::vector<Reading> readings = asItIs.readings;
  if (readings.empty()) return std::nullopt;
  if (asItIs.built) readings.push_back({submission});
  if (readings.size() == 1 && readings[0].assumedRoles.empty()) return readings[0];

  std::optional<Reading> best;
  double mostPoints = -1;
  for (const Reading& reading : readings) {
    const std::optional<ReadingScore> score = scoreOf(reading, setup, build, sandbox);
    if (!score) continue;
    if (score->points > mostPoints) {
      best = reading;
      mostPoints = score->points;
    }
    if (score->playsRight) break;
  }
  return best && !best->mends.empty() ? best : std::nullopt;
}

}  // namespace hangjury
