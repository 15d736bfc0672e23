#include "properties/explanation.h"

#include <fmt/format.h>

#include "properties/snippet.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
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

std::string expectation(const Breach& breach, const Dialect& dialect) {
  if (breach.expected.result != Result::Done) return dialect.value(breach.expected);
  return breach.expected.sameObject ? "the same object" : "a normal return";
}

bool isOfIdentity(const Breach& breach) {
  return breach.expected.result == Result::Done && breach.expected.sameObject &&
         breach.at->returned();
}

Counterexample counterexampleOf(const Sighting& sighting, const Dialect& dialect) {
  const Scenario& scenario = sighting.played->scenario;
  const size_t index = sighting.played->indexOf(sighting.breach.at);
  const Setup& setup = *sighting.moment->setup;
  const Words& words = *setup.dictionary;
  const Outcome& actual = *sighting.breach.at;
  const size_t shown = words.size() > kMostWordsShown ? 20 : words.size();
  return {.dictionary = {words.begin(), words.begin() + static_cast<long>(shown)},
          .dictionarySize = words.size(),
          .length = setup.length,
          .max = setup.max,
          .guesses = guessesUpTo(scenario, index),
          .call = dialect.call(scenario.calls[index], setup),
          .expected = expectation(sighting.breach, dialect),
          .actual = isOfIdentity(sighting.breach) ? "a new object"
                    : actual.readInput            ? "a read of standard input"
                                                  : dialect.value(actual)};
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
  return dialect.call(call, scenario.managers[call.manager]) + " " + dialect.deed(outcome);
}

std::string describeSighting(const Sighting& sighting, const Dialect& dialect) {
  const Breach& breach = sighting.breach;
  const Scenario& scenario = sighting.played->scenario;
  const size_t index = sighting.played->indexOf(breach.at);
  const Call& call = scenario.calls[index];
  const Setup& setup = *sighting.moment->setup;
  std::string text = "Here ";
  if (call.method != Method::Construct) {
    std::string earlier = guessesUpTo(scenario, index);
    if (call.method == Method::Record) earlier.pop_back();
    text = fmt::format(
        "With {}, length {} and max {}, {}",
        setup.dictionary->size() > 6
            ? counted(setup.dictionary->size(), "word")
            : dialect.value({.result = Result::Items, .items = *setup.dictionary}),
        setup.length, setup.max,
        earlier.empty() ? "" : fmt::format("after guessing {}, ", spaced(earlier, ", ")));
  }
  if (isOfIdentity(breach)) {
    return text + "a second call of " + dialect.call(call, setup) + " returned a new object.";
  }
  text += describeCall(scenario, sighting.played->trace, index, dialect);
  if (breach.expected.result == Result::Done) return text + ".";
  return text + "; expected " + expectation(breach, dialect) + ".";
}

void addFrames(Finding& finding, const std::vector<Frame>& frames) {
  std::vector<std::string> lines;
  for (const Frame& frame : frames) {
    lines.push_back(
        printableLine(fmt::format("at {} ({}:{})", frame.function, frame.file, frame.line)));
  }
  if (frames.empty()) return;
  finding.detail += (finding.detail.empty() ? "" : "\n") + join(lines, "\n");
  finding.locations.push_back({printableLine(frames[0].file), frames[0].line});
}

void explainSighting(Finding& finding, const Check& check, const Sighting& sighting,
                     const Voice& voice, Implementation& implementation, double untilClock) {
  const Breach& breach = sighting.breach;
  finding.message = describeSighting(sighting, voice.dialect);
  if (!breach.why.empty()) finding.message.append(" ").append(breach.why);

  const size_t index = sighting.played->indexOf(breach.at);
  Demonstration demonstration{sighting.played->scenario, sighting.played->trace,
                              isOfIdentity(breach)};
  demonstration.scenario.calls.resize(index + 1);
  demonstration.trace.resize(index + 1);
  const Method method = demonstration.scenario.calls.back().method;

  Counterexample example = counterexampleOf(sighting, voice.dialect);
  if (example.dictionary.size() == example.dictionarySize) {
    example.snippet = writeSnippet(
        trimDemonstration(std::move(demonstration), implementation, untilClock), voice.dialect,
        shortened(fmt::format("expected {}, got {}", example.expected, example.actual), 200));
  }
  if (check.showsFamilies && sighting.moment->families.size() > 1) {
    example.families = familyDiagram(*sighting.moment);
  }
  finding.counterexample = std::move(example);

  addFrames(finding, breach.at->frames);
  const auto declared = voice.declarations.find(check.lookIn.value_or(method));
  if (finding.locations.empty() && declared != voice.declarations.end() &&
      !breach.at->whileLoading) {
    finding.locations.push_back({declared->second.file, declared->second.line});
  }
}

std::vector<FamilyRow> familyDiagram(const Moment& guess) {
  const Family* kept = guess.keptWholeFamily() ? guess.taken : nullptr;
  const Family* right = &rightFamily(guess.families, guess.contract->tieRule);
  if (guess.contract->tieRule == TieRule::Any && kept &&
      kept->words.size() == right->words.size()) {
    right = kept;
  }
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
    row.pattern = printableLine(spaced(family->symbols, guess.contract->separator));
    for (size_t i = 0; i < family->words.size() && i < kMostFamilyWords; ++i) {
      row.words.push_back(printableLine(family->words[i]));
    }
    row.size = family->words.size();
    row.expected = family == right;
    row.actual = family == kept;
  }
  return rows;
}

}  // namespace hangjury
