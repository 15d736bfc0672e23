#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "harness/course/rubric.h"
#include "harness/course/toml_entries.h"
#include "properties/engine/catalog.h"

namespace hangjury {

/// One fixed key of a rubric file, bound to a member of a rubric.
struct RubricSetting {
  std::string table;  ///< Empty at the top level.
  std::string key;
  std::function<void(const TomlEntry&)> read;  ///< Throws InputError.
  std::function<std::string()> written;        ///< The value, as TOML; empty if there is none.
};

/// Every setting for judging, table by table, bound to `rubric`, which must outlive the result.
std::vector<RubricSetting> judgingSettings(Rubric& rubric);

/// Parts of those: [api]; and [contract] with [refusals].
std::vector<RubricSetting> apiSettings(Rubric& rubric);
std::vector<RubricSetting> contractSettings(Rubric& rubric);

/// Those of [solution] and [own_rule].
std::vector<RubricSetting> solutionSettings(Rubric& rubric);

/// Refuses an [own_rule] that cannot work, and gives its check points.
void settleOwnRule(Rubric& rubric, const std::vector<TomlEntry>& entries, const Catalog& catalog);

/// One line of [difficulty], whose keys the course chooses.
void readDifficulty(const TomlEntry& entry, Contract& contract);

RubricSetting flagSetting(const char* table, const char* key, bool& member);
RubricSetting wholeSetting(const char* table, const char* key, int& member, int least, int most);

/// The file or folder that the entry names, as an absolute path. Refuses one that is not there.
std::filesystem::path pathNamedBy(const TomlEntry& entry);

/// The index of the entry's text in `choices`. Refuses any other, naming the nearest.
size_t chosenIndex(const TomlEntry& entry, const std::vector<std::string>& choices);

/// `texts` as a TOML array.
std::string tomlList(const std::vector<std::string>& texts);

}  // namespace hangjury
