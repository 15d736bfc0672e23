#include <fmt/format.h>

#include "properties/evil/checks/check.h"
#include "reference/support/printable.h"

namespace hangjury::evil {
namespace {

EvilVerdict judgePrinting(const Step& step) {
  if (!step.isJudged()) return unjudged();
  auto calls = step.state.first;
  calls[static_cast<size_t>(Method::Record)] = step.outcome;
  for (const Outcome* call : calls) {
    if (call == nullptr || !call->returned() || (call->printed.empty() && !call->brokeStreams))
      continue;
    EvilVerdict verdict = broken(call, {.result = Result::Unusable, .text = "no output"},
                                 call->brokeStreams ? "breaks-streams" : "prints-output");
    verdict.breach->deed =
        call->brokeStreams
            ? "closed or replaced a standard stream"
            : fmt::format("printed \"{}\"", shortened(printableLine(call->printed), 80));
    return verdict;
  }
  return held(step.isGuess());
}

}  // namespace

EvilCheck printsNothing(const PreparedRules& /*rules*/) {
  return {.id = "prints-nothing",
          .stage = Stage::Guessing,
          .title = "The class prints nothing of its own.",
          .explanation =
              "The class only computes, and the game's driver does all the printing. "
              "Anything else that is printed lands in the middle of the player's game.",
          .judge = judgePrinting,
          .diagnoses = {{"prints-output", "leave printing in the class",
                         "Take out your debug output, or anything else that the class prints."},
                        {"breaks-streams", "close or replace a standard stream",
                         "Standard input and output belong to the whole program. Leave them as you "
                         "found them."}}};
}

}  // namespace hangjury::evil
