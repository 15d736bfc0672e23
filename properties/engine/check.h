#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "properties/engine/attribution.h"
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
  int variant;  ///< Which form of the mistake is meant. The case has a variant of its own.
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
  std::function<bool(const Observation<Step>&)> explains;
  /// The forms that the mistake takes, at most 32. One of them must explain every step.
  int variants = 1;
};

/// A member that an initializer cannot leave out.
template <typename Value>
struct Required {
  Required(Value given) : value(given) {}
  Value value;
};

/// A rule of a game, with all that is said about it. See runner.h for `Types`.
template <typename Types>
struct Check {
  std::string id;
  Required<Stage> stage;
  std::string title;
  std::string explanation;
  /// Null for a check whose game gives it verdicts directly.
  std::function<Verdict<typename Types::Breach>(const typename Types::Step&)> judge;
  /// The first that explains every step is reported, so the narrower ones come first.
  std::vector<Diagnosis<typename Types::Step>> diagnoses;
  std::vector<std::string> needs;  ///< Checks whose failure can leave this one nothing to judge.
  typename Types::CheckUse use;    ///< Whatever else its game wants to know about it.
  std::vector<Link> links;         ///< To the checks whose bugs can trip this one too.
  bool isObstacle = false;         ///< Its failure can keep any check from being exercised.
  /// The share of its cases that may break the rule before it fails. Such a check speaks of whole,
  /// typical games, so its failures are neither confirmed nor shrunk.
  double tolerated = 0;
  std::string whySkipped;  ///< Set by a runner, if the check does not apply to its submission.

  CheckInfo info() const { return {id, "behavior", title, explanation, stage.value}; }
};

/// Each "check -> other" in which a check links to, or needs, one that is not among them.
template <typename Types>
std::vector<std::string> danglingLinks(const std::vector<Check<Types>>& checks) {
  std::vector<std::string> dangling;
  for (const Check<Types>& check : checks) {
    std::vector<std::string> named = check.needs;
    for (const Link& link : check.links) named.emplace_back(link.cause);
    for (const std::string& id : named) {
      if (std::ranges::count(checks, id, &Check<Types>::id) == 0)
        dangling.push_back(check.id + " -> " + id);
    }
  }
  return dangling;
}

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
