#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hangjury {

/// One string of a TOML array.
struct TomlItem {
  std::string text;
  int line = 0;
};

/// Marks the entry that opens a table; the table's own entries follow it.
struct TomlTable {};

/// One key of a TOML file. `std::monostate` stands for the kinds of value that no rubric uses.
struct TomlEntry {
  std::string file;
  int line = 0;
  std::string table;  ///< Empty at the top level.
  std::string key;
  std::variant<std::monostate, bool, int64_t, double, std::string, std::vector<TomlItem>, TomlTable>
      value;

  /// Throws an InputError that names the file and line.
  [[noreturn]] void refuse(std::string_view problem) const;

  /// Whether the value is `false`, which takes back what a base has set.
  bool isFalse() const { return std::holds_alternative<bool>(value) && !flag(); }

  /// The value, if it is of that kind and in that range; otherwise these refuse it.
  bool flag() const;
  int64_t wholeNumber(int64_t least, int64_t most) const;
  double number(double least, double most) const;
  /// A number from 0, with two decimals at most.
  double points(double most) const;
  std::string text() const;
  /// The index of the text in `choices`. A refusal names the nearest.
  size_t indexAmong(const std::vector<std::string>& choices) const;
  /// The file or folder that the text names, which must be there, as an absolute path.
  std::filesystem::path path() const;
  /// An entry for each string of a list. A lone string counts as a list of one.
  std::vector<TomlEntry> items() const;
};

/// Every key, in the file's order. A nested table is named as in "manual.comments", the tables of
/// an array have the keys "1", "2" and so on, and a date with a time is text. Throws InputError.
std::vector<TomlEntry> readToml(std::string_view text, const std::string& file);

/// `text` as a TOML string on one line.
std::string tomlString(const std::string& text);
std::string tomlList(const std::vector<std::string>& texts);

}  // namespace hangjury
