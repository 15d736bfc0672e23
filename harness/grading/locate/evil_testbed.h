#pragma once

#include <string>
#include <vector>

#include "harness/grading/assignment.h"
#include "harness/grading/locate/edit_search.h"
#include "harness/languages/remote.h"
#include "properties/evil/checks/check.h"

namespace hangjury {

/// Plays Evil Hangman on the edited copy in a candidate's cell, and has the real checks judge it.
class EvilTestbed : public Testbed {
 public:
  /// `remote` plays the copy. If `sharesState`, each game starts from a fresh one.
  EvilTestbed(Remote& remote, const Candidate& candidate, const Proposals& proposals,
              std::vector<evil::TestCase> games, bool sharesState);

  /// A check's place in a `CheckSet`, if games judge it one by one.
  std::optional<size_t> indexOf(const std::string& check) const;

  /// Whether the copy has hung or died so often, or been so slow, that no more games are played.
  bool gaveUp();

  size_t games() const override { return cases_.size(); }
  std::vector<GameVerdicts> play(std::span<const EditTrial> trials) override;

 private:
  GameVerdicts judge(size_t game, std::span<Scenario> scenarios, std::span<Trace> traces) const;
  void readWhatRan(std::span<GameVerdicts> verdicts);

  const Proposals& proposals_;
  Cell& cell_;
  Remote& remote_;
  double deadline_;  ///< By the clock of the remote.
  evil::PreparedRules rules_;
  std::vector<evil::EvilCheck> checks_;
  std::vector<evil::TestCase> cases_;
  std::vector<std::vector<Scenario>> scenarios_;  ///< For each case.
  std::vector<EditSet> markers_;  ///< By edit: those that show whether its line ran.
  int breakdowns_ = 0;
};

}  // namespace hangjury
