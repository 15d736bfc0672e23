#include "properties/evil/explanation.h"

#include <fmt/format.h>

#include "properties/evil/checks/mishaps.h"
#include "properties/wording/snippet.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// A longer dictionary is cut short in a scorecard, and gets no snippet.
constexpr size_t kMostWordsShown = 1000;
constexpr size_t kMostFamilies = 10;
constexpr size_t kMostFamilyWords = 6;

std::string guessesUpTo(const Scenario& scenario, size_t index) {
  std::string guesses;
  for (size_t i = 0; i <= index; ++i) {
    const Call& call = scenario.calls[i];
    if (call.method == Method::Record && call.manager == scenario.calls[index].manager) {
      guesses += call.letter;
    }
  }
  return guesses;
}

std::string expectation(const Breach& breach, Method method, const Dialect& dialect) {
  if (breach.expected.result != Result::Done) return dialect.value(breach.expected, method);
  return breach.expected.sameObject ? "the same object" : "a normal return";
}

bool isOfIdentity(const Breach& breach) {
  return breach.expected.result == Result::Done && breach.expected.sameObject &&
         breach.at->returned();
}

/// "[a, b], length 1 and max 1".
std::string describeSetup(const PreparedRules& rules, const Setup& setup, const Dialect& dialect) {
  std::vector<std::string> parts{
      setup.collection == Collection::MissingFile ? "a file that does not exist"
      : setup.dictionary->size() > 6
          ? counted(setup.dictionary->size(), "word")
          : dialect.value({.result = Result::Items, .items = *setup.dictionary}),
      fmt::format("length {}", setup.length)};
  if (rules.hasMax) parts.push_back(fmt::format("max {}", setup.max));
  if (!rules.contract.difficulties.empty())
    parts.push_back(rules.contract.difficulties[setup.difficulty].name);
  return joinedWithAnd(parts);
}

Counterexample counterexampleOf(const Step& step, const Breach& breach, const Dialect& dialect) {
  const Scenario& scenario = step.played->scenario;
  const size_t index = step.played->indexOf(breach.at);
  const Setup& setup = *step.setup;
  const Words& words = *setup.dictionary;
  const Outcome& actual = *breach.at;
  const size_t shown = words.size() > kMostWordsShown ? 20 : words.size();
  return {.dictionary = {words.begin(), words.begin() + static_cast<long>(shown)},
          .dictionarySize = words.size(),
          .length = setup.length,
          .max = step.rules->hasMax ? std::optional(setup.max) : std::nullopt,
          .guesses = guessesUpTo(scenario, index),
          .call = dialect.call(scenario.calls[index], setup),
          .expected = expectation(breach, scenario.calls[index].method, dialect),
          .actual = !breach.deed.empty()   ? breach.deed
                    : isOfIdentity(breach) ? "a new object"
                    : actual.readInput     ? "a read of standard input"
                                           : dialect.value(actual, scenario.calls[index].method)};
}

/// Null if only the course's solution could say, and it has not.
const Family* familyToKeep(const Step& guess) {
  const Step* model = guess.model;
  if (model == nullptr && guess.rules->ownRule.isSet()) return nullptr;
  if (model != nullptr && model->taken != nullptr && !model->tookRightFamily()) {
    const auto same = std::ranges::find(guess.families, model->taken->symbols, &Family::symbols);
    return same == guess.families.end() ? nullptr : &*same;
  }
  return guess.hasStandardWords() ? guess.taken : &guess.rightFamily();
}

Facts factsOf(const Step& step, const Breach& breach) {
  const Scenario& scenario = step.played->scenario;
  const size_t index = step.played->indexOf(breach.at);
  const std::vector<Difficulty>& levels = step.rules->contract.difficulties;
  Facts facts{.role = keyOf(scenario.calls[index].method),
              .end = endOf(*breach.at),
              .step = guessesUpTo(scenario, index).size(),
              .collection = keyOf(step.setup->collection),
              .difficulty = levels.empty() ? "" : levels[step.setup->difficulty].name};
  if (breach.at->result == Result::Threw) {
    // An adapter sends the type and the message as one text.
    const std::string thrown = shortened(printableLine(breach.at->text.substr(0, 600)), 300);
    const size_t colon = thrown.find(": ");
    facts.exception = thrown.substr(0, colon);
    if (colon != std::string::npos) facts.exceptionMessage = thrown.substr(colon + 2);
  }
  return facts;
}

}  // namespace

std::string describeCall(const Scenario& scenario, const Trace& trace, size_t index,
                         const Dialect& dialect) {
  const Call& call = scenario.calls[index];
  const Outcome& outcome = trace[index];
  if (outcome.whileLoading) {
    return "the code that runs when your class is loaded (a static initialiser or top-level "
           "statement) " +
           dialect.deed(outcome);
  }
  if (call.method == Method::ReadDictionary) {
    return "the caller's dictionary had become " + dialect.value(outcome);
  }
  return dialect.call(call, scenario.managers[call.manager]) + " " +
         dialect.deed(outcome, call.method);
}

std::string describeBreach(const Step& step, const Breach& breach, const Dialect& dialect) {
  const Scenario& scenario = step.played->scenario;
  const size_t index = step.played->indexOf(breach.at);
  const Call& call = scenario.calls[index];
  const Setup& setup = *step.setup;
  std::string text = "Here ";
  if (call.method != Method::Construct) {
    std::string earlier = guessesUpTo(scenario, index);
    if (call.method == Method::Record) earlier.pop_back();
    text = fmt::format(
        "With {}, {}", describeSetup(*step.rules, setup, dialect),
        earlier.empty() ? "" : fmt::format("after guessing {}, ", spaced(earlier, ", ")));
  }
  if (isOfIdentity(breach)) {
    return text + "a second call of " + dialect.call(call, setup) + " returned a new object.";
  }
  if (!breach.deed.empty()) return text + dialect.call(call, setup) + " " + breach.deed + ".";
  text += describeCall(scenario, step.played->trace, index, dialect);
  if (breach.expected.result == Result::Done) return text + ".";
  return text + "; expected " + expectation(breach, call.method, dialect) + ".";
}

void addFrames(Finding& finding, const std::vector<Frame>& frames) {
  std::vector<std::string> lines;
  for (const Frame& frame : frames) {
    lines.push_back(
        printableLine(fmt::format("at {} ({}:{})", frame.function, frame.file, frame.line)));
  }
  if (frames.empty()) return;
  finding.detail += (finding.detail.empty() ? "" : "\n") + join(lines, "\n");
  finding.locations.push_back(
      {printableLine(frames[0].file), frames[0].line, "", "the call got as far as this line"});
}

void addMethod(Finding& finding, Method method, const StudentCode& code) {
  const auto declared = code.declarations.find(method);
  if (declared == code.declarations.end() || !code.dialect.rules().has(method)) return;
  const std::string name = method == Method::Construct
                               ? "the constructor"
                               : "`" + code.dialect.fill(keyOf(method) + "-name") + "`";
  finding.locations.push_back({declared->second.file, declared->second.line, "",
                               fmt::format("somewhere in {}, or what it calls", name),
                               Precision::Method});
}

void explainBreach(Finding& finding, const CheckUse& use, const Step& step, const Breach& breach,
                   const StudentCode& code, Implementation& implementation, double untilClock) {
  finding.facts = factsOf(step, breach);
  finding.message = describeBreach(step, breach, code.dialect);
  const Mishap* mishap = use.reads.back() <= Purpose::Ordinary ? mishapIn(*breach.at) : nullptr;
  // After a guess, a null may just as well be the result of looking something up.
  const bool inDoubt =
      breach.at->result == Result::Unusable && breach.at->text == "null" && !step.isStart();
  if (mishap != nullptr && !inDoubt && !isHeavy(*step.setup)) finding.hint = mishap->hint;
  if (!breach.why.empty()) finding.message.append(" ").append(breach.why);

  const size_t index = step.played->indexOf(breach.at);
  Demonstration demonstration{step.played->scenario, step.played->trace, isOfIdentity(breach)};
  demonstration.scenario.calls.resize(index + 1);
  demonstration.trace.resize(index + 1);
  const Method method = demonstration.scenario.calls.back().method;

  Counterexample example = counterexampleOf(step, breach, code.dialect);
  if (example.dictionary.size() == example.dictionarySize) {
    example.snippet = writeSnippet(
        trimDemonstration(std::move(demonstration), *step.rules, implementation, untilClock),
        code.dialect,
        shortened(fmt::format("expected {}, got {}", example.expected, example.actual), 200));
  }
  if (use.showsFamilies && step.families.size() > 1) {
    example.families = familyDiagram(step);
  }
  finding.counterexample = std::move(example);

  addFrames(finding, breach.at->frames);
  // Before the first guess, no guess can be at fault.
  const bool isBeforeGuess = use.lookIn == Method::Record && step.isStart();
  const Method suspect = isBeforeGuess ? Method::Construct : use.lookIn.value_or(method);
  const bool inStart = suspect == Method::Construct && use.lookIn && step.rules->hasStart;
  if (finding.locations.empty() && !breach.at->whileLoading) {
    addMethod(finding, inStart ? Method::Start : suspect, code);
  }
}

std::vector<FamilyRow> familyDiagram(const Step& guess) {
  const Family* kept = guess.keptWholeFamily() ? guess.taken : nullptr;
  const Family* right = familyToKeep(guess);
  std::vector<const Family*> shown;
  for (const Family& family : guess.families) shown.push_back(&family);
  std::ranges::stable_sort(shown, std::greater(), [&](const Family* family) {
    return std::pair(family == right || family == kept, family->words.size());
  });
  shown.resize(std::min(shown.size(), kMostFamilies));
  std::ranges::sort(shown);
  std::vector<FamilyRow> rows;
  for (const Family* family : shown) {
    FamilyRow& row = rows.emplace_back();
    row.pattern = printableLine(patternOf(family->symbols, guess.rules->contract));
    for (size_t i = 0; i < family->words.size() && i < kMostFamilyWords; ++i) {
      row.words.push_back(printableLine(family->words[i]));
    }
    row.size = family->words.size();
    row.expected = family == right;
    row.actual = family == kept;
  }
  return rows;
}

}  // namespace hangjury::evil
