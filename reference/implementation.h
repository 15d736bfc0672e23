#pragma once

#include <span>
#include <vector>

#include "reference/scenario.h"
#include "reference/trace.h"

namespace hangjury {

/// What can be observed of an implementation. Checks that need what it lacks are skipped.
struct Abilities {
  bool identity = true;      ///< `Outcome::sameObject` is meaningful for sets.
  bool textIdentity = true;  ///< Likewise for strings.
  bool order = true;         ///< Its sets have an order to judge.
  bool dictionary = true;    ///< The caller's collection can be read and cleared.
  bool quickReset = true;    ///< A fresh scenario costs far less than a new process.
  /// The language shares equal one-letter strings, so their identity says nothing.
  bool sharesLetters = false;
  bool also = true;  ///< Members with no role can be called.
};

/// Turns scenarios into traces. Checks, transcripts and diagnoses see nothing else of a submission.
class Implementation {
 public:
  virtual ~Implementation() = default;

  virtual Trace play(const Scenario& scenario) = 0;

  /// The traces of the first few scenarios, at least one: it may stop when `clock()` passes
  /// `untilClock`, and stops after a trace with an `abnormalCall`.
  virtual std::vector<Trace> playAll(std::span<const Scenario> scenarios, double untilClock) {
    std::vector<Trace> traces;
    for (const Scenario& scenario : scenarios) {
      traces.push_back(play(scenario));
      if (abnormalCall(traces.back()) != nullptr || clock() > untilClock) break;
    }
    return traces;
  }

  /// Seconds that the implementation has used so far.
  virtual double clock() { return 0; }

  virtual Abilities abilities() const { return {}; }
};

}  // namespace hangjury
