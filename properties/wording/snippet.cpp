#include "properties/wording/snippet.h"

#include <algorithm>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostTries = 40;

bool usesDictionaryLater(const Scenario& scenario) {
  if (scenario.managers.back().collection == Collection::ReusedList) return true;
  return std::ranges::any_of(scenario.calls, [](const Call& call) {
    return call.method == Method::ReadDictionary || call.method == Method::ClearDictionary;
  });
}

bool isSameOutcome(const Outcome& one, const Outcome& other) {
  return one.result == other.result && one.number == other.number && one.items == other.items &&
         one.readInput == other.readInput &&
         (one.result == Result::Threw ? one.thrown == other.thrown : one.text == other.text);
}

/// Whether a call before the last only looks, and is not the one that the last is compared with.
bool isSpare(const Demonstration& demonstration, size_t index) {
  const std::vector<Call>& calls = demonstration.scenario.calls;
  const Method method = calls[index].method;
  if (!demonstration.ofIdentity || method != calls.back().method) {
    return isAccessor(method) || method == Method::ReadDictionary;
  }
  return std::count_if(calls.begin() + static_cast<long>(index), calls.end(),
                       [&](const Call& call) { return call.method == method; }) > 2;
}

Demonstration without(Demonstration demonstration, size_t index) {
  demonstration.scenario.calls.erase(demonstration.scenario.calls.begin() +
                                     static_cast<long>(index));
  demonstration.trace.erase(demonstration.trace.begin() + static_cast<long>(index));
  return demonstration;
}

Demonstration withoutSpareCalls(Demonstration demonstration) {
  for (size_t i = demonstration.trace.size() - 1; i-- > 0;) {
    if (isSpare(demonstration, i)) demonstration = without(std::move(demonstration), i);
  }
  return demonstration;
}

std::string managerName(const Call& call, const Scenario& scenario) {
  return call.manager == 0 || scenario.managers[call.manager].sameObject ? "m" : "other";
}

bool takesDictionary(const Call& call, const Dialect& dialect) {
  const Member* member = dialect.rules().member(call.method);
  return member != nullptr && member->parameter("dictionary") != nullptr;
}

std::string expressionOf(const Call& call, const Scenario& scenario, const Dialect& dialect) {
  const Setup& setup = scenario.managers[call.manager];
  if (call.method == Method::ReadDictionary) return "dictionary";
  std::string dictionary;
  if (takesDictionary(call, dialect)) {
    dictionary = isFile(dialect.rules().dictionaryForm())
                     ? dialect.dictionaryFile(setup, call.manager)
                 : usesDictionaryLater(scenario) ? "dictionary"
                                                 : dialect.dictionary(setup);
  }
  const bool onManager = call.method != Method::Construct && call.method != Method::ClearDictionary;
  return (onManager ? managerName(call, scenario) + "." : "") +
         dialect.call(call, setup, dictionary);
}

/// Writes the file, or refills the list, that a call is about to be given.
void prepareDictionary(std::vector<std::string>& lines, const Call& call, const Scenario& scenario,
                       const Dialect& dialect) {
  if (!takesDictionary(call, dialect)) return;
  const Setup& setup = scenario.managers[call.manager];
  const std::string line =
      setup.collection == Collection::ReusedList
          ? dialect.fill("refill-dictionary",
                         {{"name", "dictionary"}, {"value", dialect.dictionary(setup)}})
          : dialect.writeDictionary(setup, call.manager);
  if (!line.empty()) lines.push_back(line);
}

std::string showingStatement(const Demonstration& demonstration, const Dialect& dialect) {
  const Call& call = demonstration.scenario.calls.back();
  std::string value = expressionOf(call, demonstration.scenario, dialect);
  if (dialect.rules().resultOf(call.method) == Result::Done)
    return dialect.fill("statement", {{"value", value}});
  std::string key = call.method == Method::ReadDictionary ? "dictionary" : keyOf(call.method);
  if (dialect.rules().resultOf(call.method) == Result::Text) key = "pattern";
  if (demonstration.ofIdentity) {
    value = dialect.fill("same", {{"value", value}});
    key = "same";
  }
  return dialect.fill(dialect.has("show-" + key) ? "show-" + key : "show", {{"value", value}});
}

}  // namespace

Demonstration trimDemonstration(Demonstration demonstration, const Rules& rules,
                                Implementation& implementation, double untilClock) {
  const Outcome failure = demonstration.trace.back();
  demonstration.scenario.fresh = true;
  const auto adopt = [&](Demonstration candidate) {
    // Trying a hang again would cost its whole time limit, so it is taken on trust.
    if (failure.result != Result::Hung) {
      if (implementation.clock() > untilClock) return false;
      candidate.trace = implementation.playAll({&candidate.scenario, 1}, untilClock).front();
      if (candidate.trace.size() != candidate.scenario.calls.size() ||
          !isSameOutcome(candidate.trace.back(), failure) ||
          (candidate.ofIdentity && candidate.trace.back().sameObject)) {
        return false;
      }
    }
    demonstration = std::move(candidate);
    return true;
  };
  const auto withLiterals = [&](Demonstration candidate) {
    for (Setup& setup : candidate.scenario.managers) {
      if (setup.collection == Collection::List && rules.dictionaryForm() <= DictionaryForm::List &&
          !usesDictionaryLater(candidate.scenario)) {
        setup.collection = Collection::ReadOnlyList;
      }
    }
    return candidate;
  };
  if (adopt(withLiterals(withoutSpareCalls(demonstration)))) return demonstration;
  // Each try of a crash costs a new process.
  size_t tries = failure.result == Result::Died ? 0 : kMostTries;
  for (size_t i = demonstration.trace.size() - 1; i-- > 0 && tries > 0;) {
    if (!isSpare(demonstration, i)) continue;
    --tries;
    adopt(without(demonstration, i));
  }
  adopt(withLiterals(demonstration));
  return demonstration;
}

std::string writeSnippet(const Demonstration& demonstration, const Dialect& dialect,
                         std::string_view remark) {
  const Scenario& scenario = demonstration.scenario;
  std::vector<std::string> lines;
  if (usesDictionaryLater(scenario)) {
    lines.push_back(dialect.fill(
        "declare-dictionary",
        {{"name", "dictionary"}, {"value", dialect.dictionary(scenario.managers[0])}}));
  }
  for (size_t i = 0; i + 1 < scenario.calls.size(); ++i) {
    const Call& call = scenario.calls[i];
    const char* key = demonstration.trace[i].result == Result::Threw ? "refused"
                      : call.method == Method::Construct             ? "declare-manager"
                                                                     : "statement";
    if (demonstration.ofIdentity && i + 2 == scenario.calls.size()) continue;
    prepareDictionary(lines, call, scenario, dialect);
    lines.push_back(dialect.fill(key, {{"name", managerName(call, scenario)},
                                       {"value", expressionOf(call, scenario, dialect)}}));
  }
  prepareDictionary(lines, scenario.calls.back(), scenario, dialect);
  // In a comment, a backslash can start a Unicode escape or join the next line.
  lines.push_back(showingStatement(demonstration, dialect) + "   " +
                  dialect.fill("comment", {{"value", replaceAll(remark, "\\", "/")}}));
  return join(lines, "\n");
}

}  // namespace hangjury
