#include "harness/scorecard/stages.h"

#include <algorithm>

namespace hangjury {
namespace {

struct StageRow {
  std::string_view name;  ///< Of a check, or else of a group.
  Stage stage;
};

/// A check that is not here, and whose group is not either, is about playing a guess.
constexpr StageRow kStageRows[] = {
    {"compiles", Stage::Compiles},
    {"build", Stage::Members},
    {"constructor-accepts", Stage::Starting},
    {"initial-state", Stage::Starting},
    {"words-of-length", Stage::Starting},
    {"classic-rounds", Stage::Starting},
    {"classic-random-word", Stage::Starting},
    {"classic-mask", Stage::Starting},
    {"runs-cleanly", Stage::Guessing},
    {"constructor-rejects", Stage::Refusing},
    {"pattern-empty", Stage::Refusing},
    {"record-state", Stage::Refusing},
    {"record-repeat", Stage::Refusing},
    {"exception-order", Stage::Refusing},
    {"rejected-call-harmless", Stage::Refusing},
    {"classic-invalid-guess", Stage::Refusing},
    {"classic-repeated-guess", Stage::Refusing},
    {"classic-missing-dictionary", Stage::Refusing},
    {"pattern-stored", Stage::Sharing},
    {"sets-stored", Stage::Sharing},
    {"call-order", Stage::Sharing},
    {"games-independent", Stage::Sharing},
    {"dictionary-untouched", Stage::Sharing},
    {"starts-afresh", Stage::Sharing},
    {"test", Stage::Tests},
    {"style", Stage::Style},
    {"advice", Stage::Style},
    {"reflection", Stage::Reflection},
};

StageRow stageRowOf(std::string_view id, std::string_view group) {
  for (const std::string_view name : {id, group}) {
    const auto* row = std::ranges::find(kStageRows, name, &StageRow::name);
    if (row != std::end(kStageRows)) return *row;
  }
  return {id, Stage::Guessing};
}

}  // namespace

Stage stageOf(std::string_view id, std::string_view group) { return stageRowOf(id, group).stage; }

}  // namespace hangjury
