#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/engine/stage.h"

namespace hangjury {

enum class Status {
  Pass,
  Fail,
  Blocked,  ///< Nothing could exercise it, so it earns nothing.
  Skipped,  ///< It does not apply, so it counts for nothing.
};

enum class Precision {
  Statement,  ///< The line itself is suspected, or a missing statement belongs there.
  Method,     ///< The line only declares the method in which the search should start.
};

/// A line of the student's own source.
struct Location {
  std::string file;  ///< As handed in, relative to the submission.
  int line = 0;
  std::string source;   ///< The text of that line.
  std::string message;  ///< Why the line is suspected. Stored scorecards may have none.
  Precision precision = Precision::Statement;
  /// Whether an edit here was tried, and mended the check without breaking another.
  bool confirmed = false;

  bool operator==(const Location&) const = default;
};

/// One row of a family diagram.
struct FamilyRow {
  std::string pattern;
  std::vector<std::string> words;  ///< The first few.
  size_t size = 0;
  bool expected = false;
  bool actual = false;

  bool operator==(const FamilyRow&) const = default;
};

/// The smallest game found that breaks a rule.
struct Counterexample {
  std::vector<std::string> dictionary;  ///< Only its start when `dictionarySize` is larger.
  size_t dictionarySize = 0;
  std::optional<int> length;  ///< Evil Hangman only, like `max`.
  std::optional<int> max;
  std::string guesses;  ///< Letters; in classic Hangman the typed lines, joined by line feeds.
  std::string call;
  std::string expected;
  std::string actual;
  std::string snippet;  ///< Statements in the student's language that show the bug when run.
  std::vector<FamilyRow> families;

  bool operator==(const Counterexample&) const = default;
};

/// How the call that broke a rule ended.
enum class CallEnd {
  Unknown,
  Returned,
  ReturnedNull,  ///< Or None.
  Threw,
  OutOfMemory,
  StackOverflow,
  Looped,      ///< It kept running until it was stopped.
  Waited,      ///< It slept or waited until it was stopped.
  OutOfTime,   ///< The time for all the games ran out.
  Died,        ///< The process exited or crashed.
  Unanswered,  ///< The member is missing, or a console program printed no such line.
};

/// What went wrong, for code to read. A finding's sentences are made from these, and no code reads
/// a sentence back.
struct Facts {
  std::string symptom;  ///< The check's own name for this way of breaking it; may be empty.
  std::string role;     ///< Of the call that went wrong, such as "record".
  CallEnd end = CallEnd::Unknown;
  std::string exception;  ///< Its type, if the call threw.
  std::string exceptionMessage;
  size_t step = 0;         ///< How many guesses had been made, or lines typed, that one included.
  std::string collection;  ///< The kind in which the dictionary came, as adapters name it.
  std::string difficulty;
  std::vector<std::string> problems;  ///< The separate faults, where a check lists several.
  size_t placesLeftOut = 0;           ///< Those beyond the finding's `locations`.

  bool operator==(const Facts&) const = default;
};

/// The outcome of one check, before any rubric gives it points. All its text is `printable`.
struct Finding {
  std::string id;
  std::string group;  ///< build, behavior, transcript, style, advice or reflection.
  std::string title;  ///< The rule, in one sentence.
  Status status = Status::Blocked;
  size_t cases = 0;       ///< How often the rule was put to the test.
  std::string message;    ///< What happened, as prose.
  std::string detail;     ///< Lines to show as they are: compiler errors, a stack, a difference.
  std::string diagnosis;  ///< The id of the mistake, when one explains everything seen.
  std::string mistake;    ///< The diagnosis, worded to follow "31 students".
  std::string hint;
  std::vector<std::string> causedBy;  ///< Failed checks from which this outcome follows.
  bool sideEffect = false;  ///< It fails only by way of its causes, and does no harm beyond theirs.
  std::vector<Location> locations;
  std::optional<Counterexample> counterexample;
  Stage stage = stageOfGroup(group);
  Facts facts;

  bool operator==(const Finding&) const = default;
};

}  // namespace hangjury
