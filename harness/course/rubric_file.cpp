#include "harness/course/rubric_file.h"

#include <fmt/format.h>

#include "harness/course/names.h"
#include "harness/course/points.h"
#include "harness/course/rubric_reader.h"
#include "harness/course/rubric_settings.h"
#include "harness/course/term_tables.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles builtInRubricFiles();

namespace {

constexpr size_t kLargestRubric = size_t{256} * 1024;

std::string_view defaultRubricText(const std::string& assignment) {
  if (assignment != "evil" && assignment != "classic") {
    throw InputError(fmt::format("there is no assignment `{}`; the choices are evil and classic.",
                                 printableLine(assignment)));
  }
  return embedded(builtInRubricFiles(), assignment + ".toml");
}

/// The built-in file's points for checks are weights, which a group total may scale.
Rubric defaultRubric(const std::string& assignment) {
  Rubric rubric{.name = "default", .assignment = assignment};
  if (assignment == "classic") {
    // Settings that only Evil Hangman uses still need values that a file may hold.
    rubric = defaultRubric("evil");
    rubric.assignment = assignment;
    rubric.checkPoints.clear();
  }
  std::vector<TomlEntry> settings;
  for (TomlEntry& entry : readToml(defaultRubricText(assignment), assignment + ".toml")) {
    if (entry.table == "points" && entry.key != "transcript") {
      rubric.checkPoints[entry.key] = entry.number(0, 100);
    } else {
      settings.push_back(std::move(entry));
    }
  }
  overrideRubric(rubric, settings, {});
  return rubric;
}

std::vector<TomlEntry> rubricFileEntries(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored) && path.find_first_of("./") == path.npos) {
    throw InputError(fmt::format("there is no rubric `{}`; did you mean `{}`, or a TOML file?",
                                 printableLine(path), nearest(path, {"default", "conformance"})));
  }
  return readToml(readTextFile(path, kLargestRubric), path);
}

std::string settingsDigest(Rubric rubric) {
  rubric.name.clear();
  for (auto& path : rubric.commandFiles) path = path.filename();
  for (auto& path : rubric.transcripts) path = path.filename();
  for (auto& path : rubric.dictionaries) path = path.filename();
  std::string text = rubricToml(rubric);
  for (const auto& [id, points] : rubric.checkPoints) text += id + pointsText(points) + "\n";
  return sha256(text);
}

std::string tomlLine(const std::string& key, const std::string& value) {
  const bool bare =
      !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_") == key.npos;
  return fmt::format("{} = {}\n", bare ? key : tomlString(key), value);
}

}  // namespace

bool isBuiltInRubric(const std::string& name) {
  return name.empty() || name == "default" || name == "conformance";
}

Rubric loadRubric(const std::string& nameOrPath, const std::string& assignment,
                  const Catalog& catalog) {
  const Rubric standard = defaultRubric(assignment);
  Rubric rubric = standard;
  if (nameOrPath == "conformance") {
    const std::string file = "conformance.toml";
    overrideRubric(rubric, readToml(embedded(builtInRubricFiles(), file), file), catalog);
  } else if (!isBuiltInRubric(nameOrPath)) {
    rubric.name.clear();
    overrideRubric(rubric, rubricFileEntries(nameOrPath), catalog);
  }
  rubric.sha256 = settingsDigest(rubric);
  if (rubric.name.empty()) {
    rubric.name = rubric.sha256 == settingsDigest(standard)
                      ? standard.name
                      : printableLine(std::filesystem::path(nameOrPath).stem().string());
  }
  return rubric;
}

std::string rubricAssignment(const std::string& nameOrPath) {
  if (isBuiltInRubric(nameOrPath)) return "";
  for (const TomlEntry& entry : rubricFileEntries(nameOrPath)) {
    if (entry.table.empty() && entry.key == "assignment") {
      chosenIndex(entry, {"evil", "classic"});
      return entry.text();
    }
  }
  return "";
}

std::string rubricCommand(const std::string& nameOrPath) {
  if (isBuiltInRubric(nameOrPath)) return "";
  for (const TomlEntry& entry : rubricFileEntries(nameOrPath)) {
    if (entry.table.empty() && entry.key == "command") return std::string(trimmed(entry.text()));
  }
  return "";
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
  std::string table;
  for (const RubricSetting& setting : judgingSettings(bound)) {
    if (setting.written().empty()) continue;
    if (setting.table != table) text += "\n[" + setting.table + "]\n";
    table = setting.table;
    text += tomlLine(setting.key, setting.written());
  }

  text += "\n[points]\n";
  for (const auto& [group, total] : rubric.groupPoints) text += tomlLine(group, pointsText(total));
  for (const std::string& id : rubric.fixedPoints) {
    text += tomlLine(id, pointsText(rubric.checkPoints.at(id)));
  }
  text += "\n[visibility]\n";
  for (const auto& [key, level] : rubric.visibility) {
    text += tomlLine(key, tomlString(spelling(level)));
  }
  text += termRulesToml(rubric.term);
  if (!rubric.wording.empty()) text += "\n[wording]\n";
  for (const auto& [key, words] : rubric.wording) text += tomlLine(key, tomlString(words));
  return text;
}

}  // namespace hangjury
