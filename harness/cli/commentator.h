#pragma once

#include <string>

#include "golden/recorder.h"
#include "properties/explanation.h"

namespace hangjury {

/// Explains a game of Evil Hangman while it is played.
class Commentator {
 public:
  Commentator(Contract contract, Abilities abilities, Voice voice)
      : contract_(std::move(contract)), abilities_(abilities), voice_(std::move(voice)) {}

  /// Lines on the latest step: its families, why one is kept, and the rules that it breaks. Each
  /// rule is flagged at the first step that breaks it, and not again.
  std::string comment(const Recorder& recorder);

  bool sawBreach() const { return !brokenRules_.empty(); }

 private:
  std::string newBreaches(const PlayedTrial& played);

  Contract contract_;
  Abilities abilities_;
  Voice voice_;
  std::vector<std::string> brokenRules_;
};

}  // namespace hangjury
