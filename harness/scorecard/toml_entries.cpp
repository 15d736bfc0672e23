#include "harness/scorecard/toml_entries.h"

// toml++ 3.3 asserts on some malformed table headers that it would otherwise report as errors.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "text/input_error.h"
#include "text/printable.h"
#include "text/strings.h"

namespace hangjury {
namespace {

/// toml++ limits nested values but not dotted keys, through which it recurses.
constexpr long kMostDots = 2000;

int firstLineOf(const toml::source_region& region) { return static_cast<int>(region.begin.line); }

decltype(TomlEntry::value) tomlValue(const toml::node& node) {
  if (const auto* flag = node.as_boolean()) return flag->get();
  if (const auto* whole = node.as_integer()) return whole->get();
  if (const auto* number = node.as_floating_point()) return number->get();
  if (const auto* text = node.as_string()) return text->get();
  if (node.is_table()) return TomlTable{};
  if (!node.is_array()) return std::monostate{};
  std::vector<TomlItem> items;
  for (const toml::node& item : *node.as_array()) {
    if (!item.is_string()) return std::monostate{};
    items.push_back({item.as_string()->get(), firstLineOf(item.source())});
  }
  return items;
}

/// The usual reasons for which a line typed by hand is not TOML.
std::string_view syntaxAdvice(std::string_view line) {
  const size_t equals = line.find('=');
  const std::string_view key = trimmed(line.substr(0, equals));
  if (line.find("“") != line.npos || line.find("‘") != line.npos) {
    return " Use straight quotes, not curly ones.";
  }
  if (equals == line.npos) return "";
  if (key.starts_with("transcript/")) return " Put the id in quotes, as in \"transcript/win\" = 2.";
  if (line.find('\\') != line.npos) return " Write paths with / in place of \\.";
  if (line.find_first_of("\"'0123456789") == line.npos) return " Text goes in quotes.";
  return "";
}

toml::table parsedToml(std::string_view text, const std::string& file) {
  if (std::ranges::count(text, '.') > kMostDots) {
    throw InputError(fmt::format("{}: a rubric may hold at most {} dots, which nest its keys.",
                                 printableLine(file), kMostDots));
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::vector<std::string> lines = splitLines(text);
    const size_t line = error.source().begin.line;
    TomlEntry{.file = file, .line = static_cast<int>(line)}.refuse(
        fmt::format("this is not valid TOML. {}.{}", error.description(),
                    line >= 1 && line <= lines.size() ? syntaxAdvice(lines[line - 1]) : ""));
  }
}

}  // namespace

void TomlEntry::refuse(std::string_view problem) const {
  throw InputError(printableLine(fmt::format("{}:{}: {}", file, line, shortened(problem, 600))));
}

bool TomlEntry::flag() const {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  refuse(fmt::format("`{}` must be true or false, without quotes.", key));
}

int64_t TomlEntry::wholeNumber(int64_t least, int64_t most) const {
  const auto* whole = std::get_if<int64_t>(&value);
  if (whole && *whole >= least && *whole <= most) return *whole;
  refuse(fmt::format("`{}` must be a whole number from {} to {}.", key, least, most));
}

double TomlEntry::number(double least, double most) const {
  std::optional<double> number;
  if (const auto* whole = std::get_if<int64_t>(&value)) number = static_cast<double>(*whole);
  if (const auto* real = std::get_if<double>(&value)) number = *real;
  if (number && *number >= least && *number <= most) return *number;
  refuse(fmt::format("`{}` must be a number from {} to {}.", key, least, most));
}

std::string TomlEntry::text() const {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  refuse(fmt::format("`{}` must be text in quotes.", key));
}

std::vector<TomlEntry> TomlEntry::items() const {
  if (std::holds_alternative<std::string>(value)) return {*this};
  const auto* list = std::get_if<std::vector<TomlItem>>(&value);
  if (!list) refuse(fmt::format(R"(`{}` must be a list of texts, such as ["a", "b"].)", key));
  std::vector<TomlEntry> entries;
  for (const TomlItem& item : *list) entries.push_back({file, item.line, table, key, item.text});
  return entries;
}

std::vector<TomlEntry> readToml(std::string_view text, const std::string& file) {
  std::vector<TomlEntry> entries;
  const auto add = [&](std::string_view table, const toml::key& key, const toml::node& node) {
    entries.push_back({file, firstLineOf(key.source()), std::string(table), std::string(key.str()),
                       tomlValue(node)});
  };
  const toml::table root = parsedToml(text, file);
  for (const auto& [key, node] : root) {
    add("", key, node);
    if (!node.is_table()) continue;
    for (const auto& [innerKey, innerNode] : *node.as_table()) add(key.str(), innerKey, innerNode);
  }
  std::ranges::stable_sort(entries, {}, &TomlEntry::line);
  return entries;
}

std::string tomlString(const std::string& text) {
  std::ostringstream out;
  const toml::value<std::string> value(text);
  out << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace hangjury
