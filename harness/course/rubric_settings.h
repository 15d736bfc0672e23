#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <string>
#include <type_traits>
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

/// A number, a flag, a text or a list of texts, as TOML.
template <typename Value>
std::string tomlOf(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    return fmt::format("{}", value);
  } else if constexpr (std::is_convertible_v<Value, std::string>) {
    return tomlString(value);
  } else {
    return tomlList({value.begin(), value.end()});
  }
}

/// Binds a key to `member`. `valueIn` gives the value of an entry, or refuses it.
template <typename Value, typename Reader>
RubricSetting keyFor(const char* table, const char* key, Value& member, Reader valueIn) {
  return {table, key,
          [=, &member](const TomlEntry& entry) { member = std::invoke(valueIn, entry); },
          [&member] { return tomlOf(member); }};
}

/// The same for a key that is written only if its value is not empty.
template <typename Value, typename Reader>
RubricSetting optionalKeyFor(const char* table, const char* key, Value& member, Reader valueIn) {
  return {table, key, keyFor(table, key, member, valueIn).read,
          [&member] { return member.empty() ? "" : tomlOf(member); }};
}

/// The reader of a list, given that of an item.
template <typename Reader>
auto listOf(Reader valueIn) {
  return [=](const TomlEntry& entry) {
    std::vector<std::invoke_result_t<Reader, TomlEntry>> values;
    for (const TomlEntry& item : entry.items()) values.push_back(std::invoke(valueIn, item));
    return values;
  };
}

inline auto wholeBetween(int least, int most) {
  return [=](const TomlEntry& entry) { return static_cast<int>(entry.wholeNumber(least, most)); };
}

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

}  // namespace hangjury
