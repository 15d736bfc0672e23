#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "properties/moment.h"
#include "properties/trial.h"
#include "reference/implementation.h"

namespace hangjury {

/// A rule broken at one call.
struct Breach {
  const Outcome* at = nullptr;
  Outcome expected;
  std::string_view symptom;  ///< Tells apart the ways of breaking one rule.
  std::string_view why;      ///< A sentence on why that was expected; may be empty.
};

/// What one check makes of one moment.
struct Verdict {
  enum Kind {
    Unjudged,
    Prevented,  ///< The call that would have put the rule to the test crashed.
    Trivial,    ///< The rule held, but where even empty code would keep it.
    Held,
    Broken,
  };
  Kind kind = Unjudged;
  std::unique_ptr<Breach> breach;
};

inline Verdict unjudged() { return {}; }
inline Verdict prevented() { return {Verdict::Prevented}; }
inline Verdict held(bool telling = true) { return {telling ? Verdict::Held : Verdict::Trivial}; }
Verdict broken(const Outcome* at, Outcome expected, std::string_view symptom = {},
               std::string_view why = {});

// Expected outcomes.
Outcome returnsNormally();
Outcome returnsNumber(int number);
Outcome returnsText(std::string text);
Outcome returnsWords(const WordViews& words);
Outcome returnsLetters(std::string_view letters);
Outcome returnsSameObject();
Outcome throws(Thrown kind);

/// Holds when the call threw `kind`.
Verdict expectRefusal(const Outcome* call, Thrown kind, std::string_view symptom,
                      std::string_view why);

/// What a diagnosis is asked about: a moment that its check has judged.
struct Case {
  const Moment& moment;
  bool broken;
  int variant;
};

/// A mistake, stated as a small variation of a rule.
struct Diagnosis {
  std::string id;
  std::string mistake;  ///< Words that follow "31 students".
  std::string hint;
  /// Whether code with this mistake would have done what the submission did, right or wrong.
  bool (*explains)(const Case&);
  /// The forms that the mistake takes, at most 32. One of them must explain every case.
  int variants = 1;
};

/// A rule of the assignment, with all that is said about it.
struct Check {
  std::string id;
  std::string title;
  std::string explanation;
  Verdict (*judge)(const Moment&);
  /// The first that explains every case is reported, so the narrower ones come first.
  std::vector<Diagnosis> diagnoses;
  std::vector<Purpose> reads{Purpose::Steps};
  std::optional<Method> lookIn;  ///< Where the bug usually is, when not in the failing call.
  bool showsFamilies = false;
  std::vector<std::string> needs;  ///< Checks whose failure can leave this one nothing to judge.
  bool Abilities::*ability = nullptr;  ///< What must be observable for it to apply.
};

}  // namespace hangjury
