// The keys of [contract] and [refusals]: how a course's game goes.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

#include "harness/course/names.h"
#include "harness/course/roles.h"
#include "harness/course/rubric_settings.h"
#include "reference/evil/console_game.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// In the order of `Situation`.
constexpr auto kSituationKeys = std::to_array<const char*>(
    {"zero-length", "negative-length", "negative-max", "zero-max", "empty-dictionary", "no-word",
     "huge-length", "missing-file", "pattern-without-words", "guess-without-words", "no-guess-left",
     "repeat", "repeat-when-over"});

std::vector<TieStep> tieChainIn(const TomlEntry& entry) {
  std::vector<std::string> names = spellings(TieStep{});
  names.emplace_back("any");
  std::vector<TieStep> steps;
  bool ended = false;
  for (const TomlEntry& item : entry.items()) {
    item.indexAmong(names);
    const std::optional<TieStep> step = spelt<TieStep>(item.text());
    const bool counts = step == TieStep::Fewest || step == TieStep::Most;
    if (step && (ended || (counts && !steps.empty()))) {
      item.refuse(
          fmt::format("after the steps before it, `{}` has no tie to settle.", item.text()));
    }
    ended = !counts;
    if (step) steps.push_back(*step);
  }
  return steps;
}

/// The commonest chains also have names.
RubricSetting tieRuleSetting(std::vector<TieStep>& ties) {
  const auto read = [&ties](const TomlEntry& entry) {
    const std::vector<TieStep> named[] = {{TieStep::First}, {TieStep::Fewest, TieStep::First}, {}};
    ties = std::holds_alternative<std::vector<TomlItem>>(entry.value)
               ? tieChainIn(entry)
               : named[entry.indexAmong({"first-pattern", "fewest-revealed", "any"})];
  };
  return {"contract", "tie_rule", read, [&ties] {
            std::vector<std::string> steps;
            std::ranges::transform(ties, std::back_inserter(steps), spelling<TieStep>);
            return steps.empty() ? tomlString("any") : tomlList(steps);
          }};
}

std::string separatorIn(const TomlEntry& entry) {
  const auto isAllowed = [](char c) {
    return c >= ' ' && c <= '~' && c != '-' && !std::isalpha(static_cast<unsigned char>(c));
  };
  if (entry.text().size() <= 8 && std::ranges::all_of(entry.text(), isAllowed)) return entry.text();
  entry.refuse("`separator` must be at most 8 ASCII characters, none a letter or a dash.");
}

RubricSetting blankSetting(char& blank) {
  const auto read = [&blank](const TomlEntry& entry) {
    const std::string text = entry.text();
    if (text.size() != 1 || std::string_view("-_*.?#+").find(text[0]) == std::string_view::npos) {
      entry.refuse("`blank` must be one of the characters - _ * . ? # +");
    }
    blank = text[0];
  };
  return {"contract", "blank", read, [&blank] { return tomlString({blank}); }};
}

/// Each word once, and none that the game's letters cannot spell.
Dictionary playableWords(const Words& all) {
  Words words;
  std::set<std::string_view> seen;
  for (const std::string& word : all) {
    const bool isPlain = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == word.npos;
    if (isPlain && seen.insert(word).second) words.push_back(word);
  }
  return dictionaryOf(std::move(words));
}

RubricSetting largeDictionarySetting(Rubric& rubric) {
  const auto read = [&words = rubric.largeDictionary](const TomlEntry& entry) {
    std::filesystem::path file = entry.path();
    try {
      words = playableWords(*parseDictionary(readTextFile(file, 8 * kMebibyte)));
    } catch (const InputError& error) {
      entry.refuse(error.what());
    }
    if (!words->empty()) return file;
    entry.refuse(fmt::format("`{}` holds no word of the letters a to z.", entry.text()));
  };
  return optionalKeyFor("contract", "large_dictionary", rubric.largeDictionaryFile, read);
}

/// No code throws a misspelt exception, so all right work would fail.
void refuseMisspeltException(const TomlEntry& item) {
  for (const std::string usual :
       {"IllegalArgumentException", "IllegalStateException", "IndexOutOfBoundsException",
        "NoSuchElementException", "NullPointerException", "RuntimeException",
        "UnsupportedOperationException", "ValueError", "RuntimeError"}) {
    if (item.text() == usual || !isNearMiss(item.text(), usual)) continue;
    item.refuse(fmt::format(
        "`{}` looks misspelt; did you mean `{}`? If it is your own class, name its package too.",
        item.text(), usual));
  }
}

/// The two standard exceptions get the names that every language can spell in its own way.
std::string exceptionIn(const TomlEntry& item) {
  static const std::map<std::string, std::string> standard{
      {"IllegalArgumentException", "bad-argument"},
      {"ValueError", "bad-argument"},
      {"invalid_argument", "bad-argument"},
      {"IllegalStateException", "bad-state"},
      {"RuntimeError", "bad-state"},
      {"logic_error", "bad-state"}};
  const std::string text = item.text();
  std::string name = text.substr(text.find_last_of(".:") + 1);
  if (standard.contains(name)) return standard.at(name);
  if (name == text) refuseMisspeltException(item);
  const bool isClass = isIdentifier(name) && (std::isupper(name[0]) || text.starts_with("std::"));
  if (isClass || name == "bad-argument" || name == "bad-state") return name;
  item.refuse(fmt::format(
      R"(`{}` cannot be `{}`. Write "open", "accept", an exception or a list of exceptions.)",
      item.key, text));
}

Response responseIn(const TomlEntry& entry) {
  const std::vector<TomlEntry> items = entry.items();
  if (items.empty()) entry.refuse(R"(the list is empty; did you mean "open" or "accept"?)");
  if (items.size() == 1 && items[0].text() == "open") return {Response::Open};
  if (items.size() == 1 && items[0].text() == "accept") return {Response::Accept};
  return {Response::Refuse, listOf(exceptionIn)(entry)};
}

RubricSetting refusalSetting(Situation situation, std::map<Situation, Response>& responses) {
  const auto read = [situation, &responses](const TomlEntry& entry) {
    responses[situation] = responseIn(entry);
    if (responses[situation] == Rules{}.responseTo(situation)) responses.erase(situation);
  };
  return {"refusals", kSituationKeys.at(static_cast<size_t>(situation)), read,
          [situation, &responses]() -> std::string {
            if (!responses.contains(situation)) return "";
            const Response& response = responses.at(situation);
            if (response.kind == Response::Refuse) return tomlList(response.exceptions);
            return tomlString(response.kind == Response::Open ? "open" : "accept");
          }};
}

}  // namespace

std::vector<RubricSetting> contractSettings(Rubric& rubric) {
  Contract& contract = rubric.contract;
  std::vector<RubricSetting> settings{
      tieRuleSetting(contract.ties),
      keyFor("contract", "separator", contract.separator, separatorIn),
      blankSetting(contract.blank),
      keyFor("contract", "ignore_case", contract.ignoresCase, &TomlEntry::flag),
      keyFor("contract", "shortest_word", contract.shortestWord, wholeBetween(1, 3)),
      keyFor("contract", "duplicate_words", contract.duplicateWords, &TomlEntry::flag),
      keyFor("contract", "blank_lines", contract.blankLines, &TomlEntry::flag),
      keyFor("contract", "any_white_space", contract.wordsShareLines, &TomlEntry::flag),
      keyFor("contract", "read_only_dictionary", contract.readOnlyDictionary, &TomlEntry::flag),
      largeDictionarySetting(rubric),
  };
  for (size_t i = 0; i < kSituationKeys.size(); ++i) {
    settings.push_back(refusalSetting(static_cast<Situation>(i), contract.responses));
  }
  return settings;
}

void readDifficulty(const TomlEntry& entry, Contract& contract) {
  if (!isIdentifier(entry.key)) {
    entry.refuse(fmt::format("`{}` cannot be the name of an enum's constant.", entry.key));
  }
  std::vector<Difficulty>& levels = contract.difficulties;
  auto level = std::ranges::find(levels, entry.key, &Difficulty::name);
  if (level == levels.end()) level = levels.insert(level, {entry.key});
  if (entry.isFalse()) {
    levels.erase(level);
  } else {
    level->secondBestEvery = static_cast<int>(entry.wholeNumber(0, 26));
  }
}

}  // namespace hangjury
