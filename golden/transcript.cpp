#include "golden/transcript.h"

#include <fmt/format.h>

#include <algorithm>

#include "golden/difference.h"
#include "properties/evil/step.h"
#include "reference/evil/reference.h"
#include "reference/support/disk.h"
#include "reference/support/embedded.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;

EmbeddedFiles goldenDictionaries();
EmbeddedFiles goldenTranscripts();

namespace {

/// What the reference prints for a game.
Transcript referenceTranscript(const std::string& name, ConsoleGame game, const Rules& rules) {
  game.blank = rules.contract.blank;
  const Scenario scenario = consoleScenario(game);
  const Trace trace = makeReference(rules)->play(scenario);
  Transcript transcript{{name, game, outputLines(renderConsole(game, trace).text)}};
  const evil::PreparedRules prepared({.contract = rules.contract});
  const std::vector<evil::Step> steps = evil::readSteps(scenario, 0, trace, prepared);
  transcript.hasTie = std::ranges::any_of(steps, [&](const evil::Step& step) {
    const auto wouldDo = [&](const evil::Family& family) {
      return std::is_eq(
          compareFamilies(family, step.rightFamily(), step.letter, rules.contract.ties));
    };
    return std::ranges::count_if(step.families, wouldDo) > 1;
  });
  return transcript;
}

/// Under another rule a game may last longer than its typed guesses, or end sooner.
Transcript playedToTheEnd(Log log, const Rules& rules) {
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (recordedLetters(log.game).find(letter) == std::string::npos)
      log.game.typed.emplace_back(1, letter);
  }
  const auto guesses =
      std::ranges::count_if(referenceTranscript(log.name, log.game, rules).lines,
                            [](const std::string& line) { return line.starts_with(kGuessPrompt); });
  log.game.typed.resize(guesses);
  return referenceTranscript(log.name, log.game, rules);
}

/// Sorts what lies at one place into logs and word lists.
void gather(const fs::path& place, std::vector<Log>& logs, std::vector<NamedDictionary>& lists) {
  const size_t before = logs.size();
  for (const fs::path& file : filesAt(place)) {
    const std::string extension = lowercased(file.extension().string());
    const bool asked = file == place;
    if (!asked && (extension == ".java" || extension == ".md" || extension == ".class")) continue;
    // A folder of logs may also hold files that are no text, such as the handout.
    const std::string text = asked || extension == ".txt" || extension == ".log"
                                 ? readTextFile(file)
                                 : decodeText(readFile(file)).text;
    if (asked || looksLikeLog(text)) {
      logs.push_back(parseLog(file.string(), text));
    } else if (extension == ".txt") {
      lists.push_back({file.string(), parseDictionary(text)});
    }
  }
  if (logs.size() == before) {
    throw InputError(fmt::format("{} holds no log of the game", printableLine(place.string())));
  }
}

}  // namespace

NamedDictionary readDictionary(const fs::path& path) {
  NamedDictionary dictionary{path.string(), parseDictionary(readTextFile(path))};
  if (dictionary.words->empty()) throw InputError("the dictionary " + path.string() + " is empty");
  return dictionary;
}

Transcript matchDictionary(Log log, const std::vector<NamedDictionary>& dictionaries,
                           const Rules& rules) {
  std::optional<Transcript> best;
  size_t furthest = 0;
  for (const NamedDictionary& dictionary : dictionaries) {
    log.game.setup.dictionary = dictionary.words;
    Transcript played = referenceTranscript(log.name, log.game, rules);
    if (played.lines == log.lines) return played;
    const size_t reached = firstDifference(log.lines, played.lines);
    if (best && reached <= furthest) continue;
    furthest = reached;
    best = {log, fmt::format("With {}, line {} differs:\n{}", printableLine(dictionary.name),
                             reached + 1, showDifference(log.lines, played.lines))};
  }
  return *best;
}

std::vector<NamedDictionary> builtInDictionaries() {
  std::vector<NamedDictionary> dictionaries;
  for (const EmbeddedFile& file : goldenDictionaries()) {
    dictionaries.push_back({std::string(file.name), parseDictionary(file.bytes)});
  }
  return dictionaries;
}

std::vector<Transcript> builtInTranscripts(const Rules& rules, const std::string& welcome) {
  const std::vector<NamedDictionary> dictionaries = builtInDictionaries();
  std::vector<Transcript> transcripts;
  for (const EmbeddedFile& file : goldenTranscripts()) {
    Transcript recorded =
        matchDictionary(parseLog(fs::path(file.name).stem(), file.bytes), dictionaries, {});
    if (!recorded.difference.empty()) {
      throw std::logic_error("the reference fails " + recorded.name + ". " + recorded.difference);
    }
    recorded.game.greeting = welcome + "\n\n";
    const std::vector<TieStep>& ties = rules.contract.ties;
    transcripts.push_back(rules.ownRule.isSet() || (!ties.empty() && ties != Contract().ties)
                              ? playedToTheEnd(recorded, rules)
                              : referenceTranscript(recorded.name, recorded.game, rules));
  }
  return transcripts;
}

std::vector<Transcript> courseTranscripts(const std::vector<fs::path>& places,
                                          const std::vector<fs::path>& dictionaries,
                                          const Rules& rules) {
  std::vector<Log> logs;
  std::vector<NamedDictionary> lists;
  for (const fs::path& place : places) gather(place, logs, lists);
  if (!dictionaries.empty()) lists.clear();
  for (const fs::path& path : dictionaries) lists.push_back(readDictionary(path));
  if (lists.empty() && !logs.empty()) {
    throw InputError(
        "the transcripts need the word list they were made with: add --dictionary FILE");
  }
  std::vector<Transcript> transcripts;
  for (const Log& log : logs) {
    Transcript transcript = matchDictionary(log, lists, rules);
    if (!transcript.difference.empty() && !rules.lacksSolution()) {
      throw InputError(fmt::format(
          "the {} cannot reproduce {} with any of the dictionaries, so no submission could. "
          "Mend the log, the dictionary or the rubric's [contract].\n{}",
          rules.solution ? "solution" : "reference", printableLine(log.name),
          transcript.difference));
    }
    transcript.name = printableLine(fs::path(log.name).stem().string());
    if (std::ranges::find(transcripts, transcript.name, &Log::name) != transcripts.end()) {
      throw InputError("two transcripts are called " + transcript.name + "; rename one");
    }
    transcripts.push_back(std::move(transcript));
  }
  return transcripts;
}

}  // namespace hangjury
