#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/catalog.h"
#include "properties/classic/table.h"

namespace hangjury::classic {

/// A broken rule, as seen in one game.
struct Fault {
  size_t piece = 0;  ///< How many lines had been read when it showed.
  std::string message;
  std::string expected;
  std::string actual;
  std::string diagnosis;  ///< The id of a mistake that would look like this, if any.
  /// It hung or exited where the rule wanted an answer, which blocks the check and does not fail
  /// it.
  bool unanswered = false;
};

/// The diagnosis of a fault that tells the likely mistakes of its check apart no better than
/// chance.
constexpr const char* kFitsAnyMistake = "*";

/// What one game says about one rule.
struct Verdict {
  size_t cases = 0;
  std::optional<Fault> fault;
};

struct Mistake {
  std::string id;
  std::string mistake;
  std::string hint;
};

/// A rule of the game.
struct Check {
  std::string id;
  std::string title;
  std::string explanation;
  std::vector<Mistake> mistakes;
  /// Judges a trial of any focus. Null for a check that plays games of its own.
  Verdict (*judge)(const Trial&, const Wording&) = nullptr;

  CheckInfo info() const { return {id, "behavior", title, explanation}; }
};

Check roundsCheck();
Check randomWordCheck();
Check maskCheck();
Check revealCheck();
Check ignoreCaseCheck();
Check invalidGuessCheck();
Check repeatedGuessCheck();
Check missListCheck();
Check missPhraseCheck();
Check winCheck();
Check lossCheck();
Check colorsCheck();
Check missingDictionaryCheck();
Check runsCleanlyCheck();

/// The fault, if the program did not throw `IOException` for a dictionary that does not exist.
std::optional<Fault> judgeMissingDictionary(const Game& game);

/// Whether it threw or crashed at a line that it should have refused. That is a wrong way to
/// refuse, and so is charged to the rule for such lines and not to `runs-cleanly`.
bool brokeInPlaceOfRefusal(const Trial& trial);

/// "threw ...", "crashed ..." and so on, of a program that broke down.
std::string whatHappened(const Trace& trace);

/// The fault, if the program broke down.
std::optional<Fault> judgeEnding(const Game& game);

/// The mistake of getting a message slightly wrong. Its id is the `diagnosis` to pass below.
Mistake wordingMistake(std::string id, std::string_view what);

/// The fault, unless the turn has this message to the letter. The case of letters and answers is
/// left to `classic-ignore-case`. `diagnosis` is given when only the fixed text is wrong.
std::optional<Fault> requireMessage(const Turn& turn, const Wording& wording, Message message,
                                    const std::vector<std::string>& values,
                                    const std::string& diagnosis);

/// "After the guess A", or "At the start of the round".
std::string whenIn(const Turn& turn);

/// The first difference between a turn and the same turn of the plain twin, with no message yet.
std::optional<Fault> differenceFromTwin(const Turn& turn, const Turn& twin);

}  // namespace hangjury::classic
