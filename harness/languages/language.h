// Turns a submission's sources into a program that the grader can ask to make calls.
//
// Each language has a `Toolchain`, which builds the sources in a sandbox cell and says how to start
// their adapter. An adapter is a small program in the submission's own language. It finds the
// student's nearest match for each member that the course asks for, reports the slips, and then
// makes the calls that it is sent. It never sees an expected value.
//
//     Submission + Rubric --Toolchain--> Build --Remote--> Implementation
//
// `Remote` (remote.h) speaks to an adapter in the lines of protocol.h, and starts it again when it
// hangs or dies. No adapter names a course's method: each is told the API (api_description.h).
// A new language is a folder here and one line in `languages()`.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/course/mend.h"
#include "harness/course/rubric.h"
#include "harness/intake/submission.h"
#include "harness/languages/junit/junit.h"
#include "harness/languages/protocol.h"
#include "harness/sandbox/cell.h"
#include "properties/engine/finding.h"

namespace hangjury {

struct BuildOptions {
  const Rubric& rubric;
  bool thorough = false;
  std::string command;  ///< The user's own adapter, for the language "command".
};

struct StyleViolation {
  std::string check;
  Location location;
};

/// A small change that can be turned on in an edited copy of the work.
struct Edit {
  std::string kind;  ///< One of those in grading/locate/edit_kinds.cpp.
  std::string file;
  int line = 0;
  std::string subject;  ///< The variable, where the reason of that kind names one.
};

/// The edits in a copy of the work. That copy ends an endless loop by itself.
///
/// `Scenario::edits` turns edits on, and counts them from 1. A negative number there labels a game
/// to be traced. When the next game starts, the copy adds a line to the cell's file "ran": that
/// label, and the edits of the kind "none" whose statements ran.
struct Proposals {
  std::vector<Edit> edits;
  std::vector<std::string> environment;  ///< What makes the adapter play the edited copy.
  std::string fault;                     ///< Ours, if that is why there are no edits.
  int mostBreakdowns = 3;  ///< How often it is worth starting the copy again after it has died.
};

/// One way to mend work that has slips.
struct Reading {
  Submission copy;  ///< Its lines are numbered as the student's.
  std::vector<Mend> mends;
  std::vector<Method> assumedRoles;  ///< Those that a method was renamed to for its types alone.
};

/// What came of building a submission. Files are named as the student named them.
struct Build {
  bool built = false;
  std::string message;  ///< Why it was not built.
  std::string errors;   ///< The compiler's own words.
  std::vector<Location> errorLocations;
  std::string hint;               ///< What the first error means.
  std::vector<Reading> readings;  ///< The likeliest first.
  std::vector<Mend> mends;        ///< Those of the reading that this is the build of, if any.
  std::vector<InterfaceProblem> problems;  ///< Those known before the adapter starts.
  std::map<Method, Frame> declarations;
  std::optional<std::vector<StyleViolation>> style;
  double seconds = 0;  ///< Spent compiling, where that may go beyond the rubric's budget.
  std::map<std::string, std::string> tools;  ///< Their versions.
  std::vector<std::string> warnings;         ///< What these tools make of the rubric.

  Rules rules;  ///< The course that the adapter was made for.
  /// Starts the adapter in the cell that was built in.
  Command adapter;
  /// Whether the submission runs before the greeting ends, and so is to blame if it never does.
  bool greetingRunsSubmission = false;
  /// Whether the adapter is the user's own, so that no grade can rest on it if it breaks protocol.
  bool adapterIsForeign = false;
  /// Improves the outcome of a call that died, from what the process wrote to standard error.
  std::function<void(const std::string& output, Outcome&)> explainDeath;
  /// Compiles the course's own tests, given whether the class departs from the course's API.
  std::function<CompiledTests(bool hasSlips)> compileTests;
  /// Where the language can tell: the lines that would not compile once the signatures are right.
  std::function<std::vector<Location>()> linesTiedToSignatures;
  /// Where the language can: puts in the cell a copy of the work that holds every edit.
  std::function<Proposals(Cell&)> propose;
  /// Whether an adapter that is running takes up that copy at the first game that has edits.
  bool adapterLoadsCopy = false;
};

/// Builds submissions of one language, one at a time. Throws if the host lacks the tools.
class Toolchain {
 public:
  virtual ~Toolchain() = default;

  /// Leaves what the adapter needs in `cell`, which starts empty.
  Build build(const Submission& submission, const BuildOptions& options, Cell& cell);

  /// For `doctor`: prepares the caches, and says which tools they are for.
  virtual LayerReport examine() = 0;

 private:
  virtual Build make(const Submission& submission, const BuildOptions& options, Cell& cell) = 0;
};

template <typename Kind>
std::unique_ptr<Toolchain> newToolchain(const Sandbox& sandbox) {
  return std::make_unique<Kind>(sandbox);
}

struct Language {
  std::string name;
  bool hasStyle = false;
  bool hasJunit = false;
  Abilities abilities;  ///< Checks that need what a language lacks are skipped, built or not.
  std::unique_ptr<Toolchain> (*makeToolchain)(const Sandbox&);
};

const std::vector<Language>& languages();

/// Throws InputError for an unknown name.
const Language& languageNamed(const std::string& name);

/// The student's own path for a file that a toolchain knows by `name`, or by its last part.
std::string pathAsHandedIn(const Submission& submission, const std::string& name);

}  // namespace hangjury
