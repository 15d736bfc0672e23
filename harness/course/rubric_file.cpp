#include "harness/course/rubric_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "harness/course/built_in.h"
#include "harness/course/names.h"
#include "harness/course/points.h"
#include "harness/course/rubric_reader.h"
#include "harness/course/rubric_settings.h"
#include "harness/course/term_tables.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

namespace {

constexpr size_t kLargestRubric = size_t{256} * 1024;

/// A built-in file's points for checks are weights, which a group total may scale.
void layDefaults(Rubric& rubric, std::string_view text) {
  std::vector<TomlEntry> settings;
  for (TomlEntry& entry : readToml(text, rubric.assignment + ".toml")) {
    if (entry.table == "points" && entry.key != "transcript") {
      rubric.checkPoints[entry.key] = entry.number(0, 100);
    } else {
      settings.push_back(std::move(entry));
    }
  }
  overrideRubric(rubric, settings, [](const Rubric&) { return Catalog(); });
}

/// Every rubric starts from this, and a command loads a dozen to recognise other courses' work.
const Rubric& defaultRubric(const std::string& assignment) {
  thread_local std::map<std::string, Rubric> known;
  if (const auto found = known.find(assignment); found != known.end()) return found->second;
  Rubric rubric{.name = kDefaultRubric,
                .assignment = assignment,
                .api = {.isConsoleProgram = isPlayedAtConsole(assignment)}};
  layDefaults(rubric, defaultRubricText(assignment));
  return known[assignment] = std::move(rubric);
}

std::vector<TomlEntry> rubricFileEntries(const std::string& path) {
  if (isBuiltInRubric(path)) return readToml(builtInRubricText(path), path + ".toml");
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored) && path.find_first_of("./") == path.npos) {
    throw InputError(fmt::format("there is no rubric `{}`; did you mean `{}`, or a TOML file?",
                                 printableLine(path), nearest(path, builtInRubricNames())));
  }
  if (std::filesystem::is_fifo(path, ignored)) {
    throw InputError(
        fmt::format("the rubric {} is a pipe, which can be read only once; save it as a file.",
                    printableLine(path)));
  }
  return readToml(readTextFile(path, kLargestRubric), path);
}

std::optional<TomlEntry> topLevelEntry(const std::string& nameOrPath, std::string_view key) {
  for (const TomlEntry& entry : rubricFileEntries(nameOrPath)) {
    if (entry.table.empty() && entry.key == key) return entry;
  }
  return std::nullopt;
}

std::string baseOf(const std::string& nameOrPath) {
  const std::optional<TomlEntry> base = topLevelEntry(nameOrPath, "base");
  const std::vector<std::string> names = builtInRubricNames();
  return base ? names[base->indexAmong(names)] : kDefaultRubric;
}

bool asksForFirstPoints(const std::string& nameOrPath) {
  const std::optional<TomlEntry> scoring = topLevelEntry(nameOrPath, "scoring");
  return scoring && scoring->wholeNumber(1, 2) == 1;
}

std::string settingsDigest(Rubric rubric) {
  rubric.suppliedFrom.clear();
  rubric.largeDictionaryFile = rubric.largeDictionaryFile.filename();
  rubric.name.clear();
  for (auto& path : rubric.commandFiles) path = path.filename();
  for (auto& path : rubric.transcripts) path = path.filename();
  for (auto& path : rubric.dictionaries) path = path.filename();
  rubric.tests.sources.places = rubric.tests.data.places = {};
  if (rubric.solution) rubric.solution->places.clear();
  return sha256(rubricToml(rubric) + listingOfFiles(rubric));
}

/// The default also weighs checks that only other courses have.
void dropUnusedWeights(Rubric& rubric, const Catalog& catalog) {
  std::erase_if(rubric.checkPoints, [&](const auto& weight) {
    return !rubric.fixedPoints.contains(weight.first) &&
           std::ranges::count(catalog.checks, weight.first, &CheckInfo::id) == 0;
  });
}

std::string defaultDigest(const std::string& assignment, const CatalogOf& catalogOf) {
  Rubric rubric = defaultRubric(assignment);
  dropUnusedWeights(rubric, catalogOf(rubric));
  return settingsDigest(rubric);
}

std::string tomlLine(const std::string& key, const std::string& value) {
  const bool bare =
      !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_") == key.npos;
  return fmt::format("{} = {}\n", bare ? key : tomlString(key), value);
}

/// A table whose keys the course chooses, unless it is empty.
std::string tableOfTexts(const std::string& name, const std::map<std::string, std::string>& texts) {
  std::string table = texts.empty() ? "" : "\n[" + name + "]\n";
  for (const auto& [key, text] : texts) table += tomlLine(key, tomlString(text));
  return table;
}

}  // namespace

Rubric loadRubric(const std::string& nameOrPath, const std::string& assignment,
                  const CatalogOf& catalogOf, std::string_view defaults) {
  Rubric rubric = defaultRubric(assignment);
  if (asksForFirstPoints(nameOrPath)) defaults = releasedPointsText("1.0.0", assignment);
  overrideRubric(rubric, readToml(defaults, "the default points"), catalogOf);
  overrideRubric(rubric, rubricFileEntries(baseOf(nameOrPath)), catalogOf);
  rubric.name.clear();
  overrideRubric(rubric, rubricFileEntries(nameOrPath), catalogOf);
  dropUnusedWeights(rubric, catalogOf(rubric));
  rubric.sha256 = settingsDigest(rubric);
  if (rubric.name.empty()) {
    const bool isDefault =
        nameOrPath.empty() || rubric.sha256 == defaultDigest(assignment, catalogOf);
    rubric.name = isDefault ? kDefaultRubric
                            : printableLine(std::filesystem::path(nameOrPath).stem().string());
  }
  return rubric;
}

std::string defaultsToml(const std::string& assignment) {
  return rubricToml(defaultRubric(assignment));
}

std::string rubricAssignment(const std::string& nameOrPath) {
  for (const std::string& layer : {nameOrPath, baseOf(nameOrPath)}) {
    const std::optional<TomlEntry> entry = topLevelEntry(layer, "assignment");
    if (entry) return gameNames()[entry->indexAmong(gameNames())];
  }
  return "";
}

bool describesClass(const std::string& nameOrPath) {
  return topLevelEntry(nameOrPath, "api").has_value();
}

std::string rubricCommand(const std::string& nameOrPath) {
  const std::optional<TomlEntry> entry = topLevelEntry(nameOrPath, "command");
  return entry ? std::string(trimmed(entry->text())) : "";
}

std::string commentedRubric(const std::string& assignment) {
  std::string text;
  bool inPoints = false;
  for (const std::string& line : splitLines(defaultRubricText(assignment))) {
    if (line.starts_with('[')) inPoints = line == "[points]";
    // Points that a file states are fixed, and would then not follow a group's total.
    const bool statesPoints = inPoints && !line.empty() && std::isalpha(line.front());
    text += (statesPoints ? "# " : "") + line + "\n";
  }
  return text;
}

std::string rubricToml(const Rubric& rubric) {
  std::string text = tomlLine("name", tomlString(rubric.name)) +
                     tomlLine("assignment", tomlString(rubric.assignment)) +
                     tomlLine("off", tomlList({rubric.off.begin(), rubric.off.end()}));
  Rubric bound = rubric;
  // A table [api] would say that the course has a class of its own.
  const bool hasDefaultClass = rubric.api == defaultRubric(rubric.assignment).api;
  std::string table;
  for (const RubricSetting& setting : judgingSettings(bound)) {
    if (setting.written().empty() || (setting.table == "api" && hasDefaultClass)) continue;
    if (setting.table != table) text += "\n[" + setting.table + "]\n";
    table = setting.table;
    text += tomlLine(setting.key, setting.written());
  }
  if (!rubric.contract.difficulties.empty()) text += "\n[difficulty]\n";
  for (const auto& [level, every] : rubric.contract.difficulties) {
    text += tomlLine(level, std::to_string(every));
  }

  text += "\n[points]\n";
  for (const auto& [group, total] : rubric.groupPoints) text += tomlLine(group, pointsText(total));
  for (const std::string& id : rubric.fixedPoints) {
    text += tomlLine(id, pointsText(rubric.checkPoints.at(id)));
  }
  text += "\n[weights]\n";
  for (const auto& [id, weight] : rubric.checkPoints) {
    if (!rubric.fixedPoints.contains(id)) text += tomlLine(id, pointsText(weight));
  }
  text += "\n[visibility]\n";
  for (const auto& [key, level] : rubric.visibility) {
    text += tomlLine(key, tomlString(spelling(level)));
  }
  text += termRulesToml(rubric.term);
  return text + tableOfTexts("wording", rubric.wording) + tableOfTexts("notes", rubric.notes);
}

}  // namespace hangjury
