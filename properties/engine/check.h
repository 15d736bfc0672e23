#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "properties/engine/catalog.h"

namespace hangjury::engine {

/// What one check makes of one step. The default says nothing about the step.
template <typename Breach>
struct Verdict {
  size_t cases = 0;  ///< How often the rule was really put to the test.
  /// How the rule was broken, if it was. Its `symptom` tells apart the ways of breaking one rule.
  std::optional<Breach> breach;
  bool trivial = false;    ///< The rule held, but where even empty code would keep it.
  bool prevented = false;  ///< The call that would have put the rule to the test crashed.
};

/// What a diagnosis is asked about: a step that its check has judged.
template <typename Step>
struct Observation {
  const Step& step;
  bool broken;
  int variant;
};

/// The symptom of a breach that tells the likely mistakes apart no better than chance.
constexpr const char* kFitsAnyMistake = "*";

/// A mistake, stated as a small variation of a rule.
template <typename Step>
struct Diagnosis {
  std::string id;
  std::string mistake;  ///< Words that follow "31 students".
  std::string hint;
  /// Whether code with this mistake would have done what the submission did, right or wrong.
  /// Without it, the diagnosis holds when every breach has its id as the symptom.
  bool (*explains)(const Observation<Step>&) = nullptr;
  /// The forms that the mistake takes, at most 32. One of them must explain every step.
  int variants = 1;
};

/// A rule of a game, with all that is said about it. See runner.h for `Types`.
template <typename Types>
struct Check {
  std::string id;
  std::string title;
  std::string explanation;
  /// Null for a check whose game gives it verdicts directly.
  Verdict<typename Types::Breach> (*judge)(const typename Types::Step&) = nullptr;
  /// The first that explains every step is reported, so the narrower ones come first.
  std::vector<Diagnosis<typename Types::Step>> diagnoses;
  std::vector<std::string> needs;  ///< Checks whose failure can leave this one nothing to judge.
  typename Types::CheckUse use;    ///< Whatever else its game wants to know about it.
  /// The share of its cases that may break the rule before it fails. Such a check speaks of whole,
  /// typical games, so its failures are neither confirmed nor shrunk.
  double tolerated = 0;

  CheckInfo info() const { return {id, "behavior", title, explanation}; }
};

template <typename Types>
Catalog catalogOf(const std::vector<Check<Types>>& checks) {
  Catalog catalog;
  for (const Check<Types>& check : checks) {
    catalog.checks.push_back(check.info());
    for (const auto& diagnosis : check.diagnoses) {
      catalog.diagnoses.push_back({diagnosis.id, check.id, diagnosis.mistake, diagnosis.hint});
    }
  }
  return catalog;
}

}  // namespace hangjury::engine
