#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "properties/classic/checks/steps.h"
#include "properties/classic/reading/reading.h"
#include "properties/classic/script.h"
#include "properties/engine/check.h"
#include "properties/engine/restarts.h"

namespace hangjury::classic {

/// How a run lost its process, if it did.
std::optional<engine::Breakdown> breakdownIn(const ConsoleRun& run);

/// A script as it was played. Each check gives one verdict on the whole of it.
struct PlayedScript {
  Script script;
  ObservedGame game;
  /// The same program's plain games to compare with: one, or one for each round after the first.
  std::vector<ObservedGame> twins;
  const Wording* wording = nullptr;  ///< The course's, with the phrase that the program spells.
  const Wording* courseWording = nullptr;

  /// Those of a plain game, and otherwise none.
  std::vector<Guess> plainGuesses() const {
    return script.focus == Focus::Plain ? guessesOf(game) : std::vector<Guess>();
  }

  size_t games() const { return 1 + twins.size(); }
  size_t turns() const { return games(); }
  std::optional<engine::Breakdown> breakdown() const { return breakdownIn(game.trace); }
  void forEachStep(std::monostate, auto visit) const { visit(*this); }
};

/// A broken rule, as seen in one game.
struct Fault {
  size_t piece = 0;  ///< How many lines had been read when it showed.
  std::string message;
  std::string expected;
  std::string actual;
  std::string symptom;       ///< The id of a mistake that would look like this, if any.
  bool lineMissing = false;  ///< The message that was due is nowhere to be found.
};

/// The symptom of a hang or exit where the rule wanted an answer, which only blocks that rule.
constexpr const char* kUnanswered = "unanswered";

using engine::kFitsAnyMistake;

/// See properties/engine/runner.h.
struct ClassicTypes {
  using Case = Script;
  using Played = PlayedScript;
  using Step = PlayedScript;
  using Breach = Fault;
  using CheckUse = std::monostate;
};

using ClassicCheck = engine::Check<ClassicTypes>;
using ClassicVerdict = engine::Verdict<Fault>;
using ClassicDiagnosis = engine::Diagnosis<PlayedScript>;

/// Every behavior check of classic Hangman, in the order of a scorecard.
const std::vector<ClassicCheck>& allChecks();

ClassicCheck roundsCheck();
ClassicCheck randomWordCheck();
ClassicCheck maskCheck();
ClassicCheck revealCheck();
ClassicCheck ignoreCaseCheck();
ClassicCheck invalidGuessCheck();
ClassicCheck repeatedGuessCheck();
ClassicCheck missListCheck();
ClassicCheck missPhraseCheck();
ClassicCheck winCheck();
ClassicCheck lossCheck();
ClassicCheck colorsCheck();
ClassicCheck wordingCheck();
ClassicCheck statisticsCheck();
ClassicCheck categoryCheck();
ClassicCheck missingDictionaryCheck();
ClassicCheck runsCleanlyCheck();

/// The fault, if the program did not throw `IOException` for a dictionary that does not exist.
std::optional<Fault> judgeMissingDictionary(const ObservedGame& game);

/// Whether it threw or crashed at a line that it should have refused. That is a wrong way to
/// refuse, and so is charged to the rule for such lines and not to `runs-cleanly`.
bool brokeInPlaceOfRefusal(const PlayedScript& played);

/// "threw ...", "crashed ..." and so on, of a program that broke down.
std::string whatHappened(const ConsoleRun& trace);

/// The fault, if the program broke down.
std::optional<Fault> judgeEnding(const ObservedGame& game);

/// The fault, unless the turn has this message with these values. Its words are left to
/// `classic-wording`, and the case of letters and answers to `classic-ignore-case`.
std::optional<Fault> requireMessage(const Turn& turn, const Wording& wording, Message message,
                                    const std::vector<std::string>& values = {});

/// What `said` should have been, given these values: in the program's own words where possible.
std::string corrected(const PrintedMessage& said, const Wording& wording,
                      const std::vector<std::string>& values);

/// "After the guess A", or "At the start of the round".
std::string whenIn(const Turn& turn);

/// The first difference between a turn and the same turn of the plain twin, with no message yet.
std::optional<Fault> differenceFromTwin(const Turn& turn, const Turn& twin);

}  // namespace hangjury::classic
