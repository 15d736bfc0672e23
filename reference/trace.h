#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "reference/scenario.h"

namespace hangjury {

enum class Result {
  NotMade,   ///< The method is missing, or its manager was never constructed.
  Done,      ///< It returned, and has no value.
  Number,    ///< In `number`.
  Text,      ///< In `text`.
  Items,     ///< In `items`, in the order of iteration.
  Unusable,  ///< Null, enormous or of the wrong type; `text` says which.
  Threw,     ///< See `thrown`; `text` is the exception's type and message.
  Hung,      ///< It ran out of time. This ends a trace.
  Died,      ///< The process exited or crashed, as `text` says. This ends a trace.
};

enum class Thrown { BadArgument, BadState, Other, OutOfMemory, StackOverflow };

/// A place in the student's own code.
struct Frame {
  std::string file;
  int line = 0;
  std::string function;
};

/// What one call did. `text` and `items` are foreign bytes: pass them through `printable`.
struct Outcome {
  Result result = Result::NotMade;
  Thrown thrown = Thrown::Other;
  bool sameObject = false;    ///< As the last call of this method on this manager gave.
  bool whileLoading = false;  ///< It happened before the call, in top-level or static code.
  bool outOfBudget = false;   ///< It is `Hung` only because the time for the whole game ran out.
  bool waited = false;        ///< It is `Hung`, and was asleep or waiting rather than running.
  bool readInput = false;
  bool brokeStreams = false;  ///< It closed or replaced standard input or output.
  bool leftThreads = false;
  int number = 0;
  std::string text;
  Words items;
  std::string printed;
  std::vector<Frame> frames;  ///< Innermost first; may be left out by `playAll`.
  Words thrownTypes;  ///< Those of the exception classes that the course names which it belongs to.

  bool returned() const { return result >= Result::Done && result <= Result::Unusable; }
  bool threw(Thrown kind) const { return result == Result::Threw && thrown == kind; }
  bool endedTheRun() const { return result == Result::Hung || result == Result::Died; }
  bool exhausted() const { return threw(Thrown::OutOfMemory) || threw(Thrown::StackOverflow); }
};

/// One outcome for each call of a scenario, up to the one that ended the run, if any did.
using Trace = std::vector<Outcome>;

/// The call that hung, died or ran out of memory or stack, if any did.
inline const Outcome* abnormalCall(const Trace& trace) {
  const auto call = std::ranges::find_if(
      trace, [](const Outcome& outcome) { return outcome.endedTheRun() || outcome.exhausted(); });
  return call == trace.end() ? nullptr : &*call;
}

}  // namespace hangjury
