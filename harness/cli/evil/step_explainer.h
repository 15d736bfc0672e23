#pragma once

#include <string>

#include "golden/recorder.h"
#include "properties/evil/explanation.h"

namespace hangjury {

/// Explains a game of Evil Hangman while it is played.
class StepExplainer {
 public:
  StepExplainer(Rules rules, Abilities abilities, StudentCode code)
      : rules_(std::move(rules)), abilities_(abilities), code_(std::move(code)) {}

  /// Lines on the latest step: its families, why one is kept, and the rules that it breaks. Each
  /// rule is flagged at the first step that breaks it, and not again.
  std::string comment(const Recorder& recorder);

  bool sawBreach() const { return !brokenRules_.empty(); }

 private:
  std::string newBreaches(const evil::PlayedCase& played);

  evil::PreparedRules rules_;
  Abilities abilities_;
  StudentCode code_;
  std::vector<std::string> brokenRules_;
};

}  // namespace hangjury
