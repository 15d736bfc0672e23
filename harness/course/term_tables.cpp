#include "harness/course/term_tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/course/names.h"
#include "harness/course/points.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// A table of the file, which may hold only the keys that its reader asks for.
class KeyedTable {
 public:
  KeyedTable(const TomlEntry& opening, const std::vector<TomlEntry>& all)
      : opening_(opening),
        name_(opening.table.empty() ? opening.key : opening.table + "." + opening.key) {
    if (!std::holds_alternative<TomlTable>(opening.value)) {
      opening.refuse(fmt::format("`{}` is a table: write [{}], and its settings below.",
                                 opening.key, opening.table == "manual" ? "manual.NAME" : name_));
    }
    for (const TomlEntry& entry : all) {
      if (entry.table == name_) entries_.push_back(entry);
    }
  }

  const std::vector<TomlEntry>& entries() const { return entries_; }

  void allowOnly(const std::vector<std::string>& keys) const {
    for (const TomlEntry& entry : entries_) {
      if (std::ranges::count(keys, entry.key) > 0) continue;
      entry.refuse(fmt::format("[{}] has no setting `{}`; did you mean `{}`?", name_, entry.key,
                               nearest(entry.key, keys)));
    }
  }

  const TomlEntry* find(const std::string& key) const {
    const auto found = std::ranges::find(entries_, key, &TomlEntry::key);
    return found == entries_.end() ? nullptr : &*found;
  }

  const TomlEntry& require(const std::string& key) const {
    if (const TomlEntry* found = find(key)) return *found;
    opening_.refuse(fmt::format("[{}] needs `{}`.", name_, key));
  }

 private:
  const TomlEntry& opening_;
  std::string name_;
  std::vector<TomlEntry> entries_;
};

Time timeIn(const TomlEntry& entry, const std::string& zone) {
  const auto* text = std::get_if<std::string>(&entry.value);
  if (text != nullptr) {
    if (const auto time = zone.empty() ? parseTime(*text) : parseTime(*text, zone)) return *time;
  }
  entry.refuse(fmt::format(
      "`{}` must be a date, a time and an offset from UTC, such as 2027-02-04T23:59:00-08:00. "
      "The offset may be left out if [late] has a `time_zone`.",
      entry.key));
}

LatePolicy latePolicyIn(const KeyedTable& table) {
  table.allowOnly({"due", "time_zone", "percent_per_day", "max_days", "grace_minutes"});
  LatePolicy policy;
  if (const TomlEntry* zone = table.find("time_zone")) {
    policy.timeZone = zone->text();
    if (!mayBeTimeZone(policy.timeZone)) {
      zone->refuse(fmt::format("`{}` is no time zone; write one such as America/Los_Angeles.",
                               policy.timeZone));
    }
  }
  policy.due = timeIn(table.require("due"), policy.timeZone);
  if (const TomlEntry* percent = table.find("percent_per_day")) {
    policy.percentPerDay = percent->points(100);
  }
  if (const TomlEntry* days = table.find("max_days")) {
    policy.maxDays = static_cast<int>(days->wholeNumber(0, 365));
  }
  if (const TomlEntry* grace = table.find("grace_minutes")) {
    policy.graceMinutes = static_cast<int>(grace->wholeNumber(0, 10'000));
  }
  return policy;
}

/// People type these names in a spreadsheet's cell, where one must not look like a number.
std::string typableName(const TomlEntry& entry, const std::string& name) {
  if (name.find_first_of("abcdefghijklmnopqrstuvwxyz") == 0 &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == name.npos) {
    return name;
  }
  entry.refuse(fmt::format(
      "the name `{}` must start with a small letter, and hold only those, digits, - and _.", name));
}

ManualItem manualItemIn(const TomlEntry& opening, const std::vector<TomlEntry>& all,
                        const Catalog& catalog) {
  const KeyedTable table(opening, all);
  const std::string id = typableName(opening, opening.key);
  const bool taken = std::ranges::count(catalog.checks, id, &CheckInfo::id) > 0 ||
                     std::ranges::count(kCheckGroups, id) > 0 || id == "total" ||
                     id == "extension" || id == "adjust";
  if (taken && id != "reflection") {
    opening.refuse(
        fmt::format("`{}` already means something in overrides; choose another name.", id));
  }
  table.allowOnly({"title", "points", "deductions"});
  const TomlEntry* title = table.find("title");
  ManualItem item{id, title != nullptr ? printableLine(title->text()) : id,
                  table.require("points").points(10'000)};
  if (table.find("deductions") == nullptr) return item;
  const KeyedTable deductions(table.require("deductions"), all);
  for (const TomlEntry& entry : deductions.entries()) {
    const std::string name = typableName(entry, (isNumber(entry.key) ? "d" : "") + entry.key);
    const KeyedTable deduction(entry, all);
    deduction.allowOnly({"points", "comment"});
    item.deductions.push_back({name, deduction.require("points").points(item.points),
                               printable(deduction.require("comment").text())});
  }
  return item;
}

}  // namespace

bool isTermEntry(const TomlEntry& entry) {
  const std::string top = entry.table.empty() ? entry.key : split(entry.table, '.').front();
  return top == "manual" || top == "late" || (top == "visibility" && entry.key == "hidden_until");
}

void readTermRules(TermRules& rules, const std::vector<TomlEntry>& entries,
                   const Catalog& catalog) {
  for (const TomlEntry& entry : entries) {
    if (!entry.table.empty() || !isTermEntry(entry)) continue;
    const KeyedTable table(entry, entries);
    if (entry.key == "late") {
      rules.late = latePolicyIn(table);
      continue;
    }
    rules.manual.clear();
    for (const TomlEntry& item : table.entries()) {
      rules.manual.push_back(manualItemIn(item, entries, catalog));
    }
  }
  for (const TomlEntry& entry : entries) {
    if (entry.table != "visibility" || !isTermEntry(entry)) continue;
    rules.hiddenUntil = timeIn(entry, rules.late ? rules.late->timeZone : "");
  }
}

std::string termRulesToml(const TermRules& rules) {
  std::string text;
  if (rules.hiddenUntil) text += fmt::format("hidden_until = {}\n", isoText(*rules.hiddenUntil));
  if (const std::optional<LatePolicy>& late = rules.late) {
    text += fmt::format("\n[late]\ndue = {}\npercent_per_day = {}\ngrace_minutes = {}\n",
                        isoText(late->due), late->percentPerDay, late->graceMinutes);
    if (late->maxDays) text += fmt::format("max_days = {}\n", *late->maxDays);
    if (!late->timeZone.empty())
      text += fmt::format("time_zone = {}\n", tomlString(late->timeZone));
  }
  for (const ManualItem& item : rules.manual) {
    text += fmt::format("\n[manual.{}]\ntitle = {}\npoints = {}\n", item.id, tomlString(item.title),
                        pointsText(item.points));
    for (const auto& [name, points, comment] : item.deductions) {
      text += fmt::format("deductions.{} = {{ points = {}, comment = {} }}\n", name,
                          pointsText(points), tomlString(comment));
    }
  }
  return text;
}

}  // namespace hangjury
