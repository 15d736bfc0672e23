#include "harness/course/rubric_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/course/built_in.h"
#include "harness/course/names.h"
#include "harness/course/points.h"
#include "harness/course/rubric_settings.h"
#include "harness/course/settle_course.h"
#include "harness/course/term_tables.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool isGroupName(std::string_view name) { return std::ranges::count(kCheckGroups, name) > 0; }

/// Whether a group's checks come from files that the rubric names, and so are in no catalog.
bool isOpenGroup(std::string_view name) { return name == "transcript" || name == kTestGroup; }

std::string rubricNameIn(const TomlEntry& entry) { return printableLine(entry.text()); }

class RubricReader {
 public:
  explicit RubricReader(Rubric& rubric) : rubric_(rubric), settings_(judgingSettings(rubric)) {
    settings_.push_back(keyFor("", "name", rubric.name, rubricNameIn));
    settings_.push_back({"", "assignment", [this](const TomlEntry& e) { checkAssignment(e); }});
    // The first two chose the layers below this one, and the last must wait for the catalog.
    for (const char* key : {"base", "scoring", "off"})
      settings_.push_back({"", key, [](const TomlEntry&) {}});
  }

  /// The settings come first, since they decide which checks there are.
  void read(const std::vector<TomlEntry>& entries, const CatalogOf& catalogOf) {
    const Api before = rubric_.api;
    for (const TomlEntry& entry : entries) readSetting(entry);
    settleCourse(rubric_, before, entries);
    catalog_ = catalogOf(rubric_);
    settleOwnRule(rubric_, entries, catalog_);
    readTermRules(rubric_.term, entries, catalog_);
    readWeights(entries);
    for (const TomlEntry& entry : entries) {
      if (isTermEntry(entry)) continue;
      if (entry.table == "points") readPoints(entry);
      if (entry.table == "visibility") readVisibility(entry);
      if (entry.table.empty() && entry.key == "off") readOff(entry);
    }
    for (const auto& [group, total] : rubric_.groupPoints) checkTotal(group, total);
  }

 private:
  void readSetting(const TomlEntry& entry) {
    if (isTermEntry(entry)) return;
    if (entry.table == "wording") {
      rubric_.wording[entry.key] = entry.text();
    } else if (entry.table == "notes") {
      rubric_.notes[entry.key] = printableLine(entry.text());
    } else if (entry.table == "difficulty") {
      readDifficulty(entry, rubric_.contract);
    } else if (entry.table.empty() && std::holds_alternative<TomlTable>(entry.value)) {
      checkTable(entry);
    } else if (!isAmong(entry.table, {"points", "weights", "visibility"})) {
      settingFor(entry).read(entry);
    }
  }

  /// Refuses own points that cannot add up to their group's total.
  void checkTotal(const std::string& group, double total) const {
    Hundredths own = 0;
    for (const std::string& id : rubric_.fixedPoints) {
      if (groupOf(id) == group && !rubric_.off.contains(id) && !rubric_.off.contains(group)) {
        own += toHundredths(rubric_.checkPoints.at(id));
      }
    }
    const bool othersShare =
        isOpenGroup(group) || std::ranges::any_of(catalog_.checks, [&](const CheckInfo& check) {
          return check.group == group && !rubric_.fixedPoints.contains(check.id) &&
                 !isTurnedOff(rubric_, check.id, group);
        });
    if (own > toHundredths(total) || (own > 0 && own < toHundredths(total) && !othersShare)) {
      lastPoints_.at(group).refuse(fmt::format(
          "the checks of `{0}` are given {1} points, but its total is {2}. Set `{0}` under "
          "[points] to match.",
          group, pointsText(toPoints(own)), pointsText(total)));
    }
  }

  void checkAssignment(const TomlEntry& entry) const {
    entry.indexAmong(gameNames());
    if (entry.text() != rubric_.assignment) {
      entry.refuse(fmt::format("this rubric is for the {} assignment, but the {} one is graded.",
                               entry.text(), rubric_.assignment));
    }
  }

  void readOff(const TomlEntry& entry) {
    rubric_.off.clear();
    for (const TomlEntry& item : entry.items()) rubric_.off.insert(idOrGroup(item, item.text()));
  }

  /// The table replaces all the weights of the layers below, which may be for other courses'
  /// checks.
  void readWeights(const std::vector<TomlEntry>& entries) {
    std::map<std::string, double> weights;
    for (const TomlEntry& entry : entries) {
      if (entry.table != "weights") continue;
      const bool known = rubric_.checkPoints.contains(entry.key);
      weights[known ? entry.key : idOrGroup(entry, entry.key)] = entry.number(0, 10000);
    }
    if (weights.empty()) return;
    for (const std::string& id : rubric_.fixedPoints) weights[id] = rubric_.checkPoints.at(id);
    rubric_.checkPoints = std::move(weights);
  }

  void readPoints(const TomlEntry& entry) {
    const std::string name = idOrGroup(entry, entry.key);
    const double points = entry.points(10000);
    if (!isGroupName(name)) {
      rubric_.checkPoints[name] = points;
      rubric_.fixedPoints.insert(name);
    } else if (isOpenGroup(name) || points == 0 ||
               std::ranges::count(catalog_.checks, name, &CheckInfo::group) > 0) {
      rubric_.groupPoints[name] = points;
    } else {
      entry.refuse(fmt::format("the {} assignment has no `{}` checks.", rubric_.assignment, name));
    }
    lastPoints_[groupOf(name)] = entry;
  }

  void readVisibility(const TomlEntry& entry) {
    const std::string name = idOrGroup(entry, entry.key, {"default", "hidden_until"});
    rubric_.visibility[name] = static_cast<Visibility>(entry.indexAmong(spellings(Visibility{})));
    if (rubric_.visibility[name] == Visibility::Hidden && groupOf(name) == "build") {
      entry.refuse(fmt::format(
          "`{}` cannot be hidden: students must know whether their work was built.", name));
    }
  }

  std::string groupOf(const std::string& name) const {
    if (isGroupName(name)) return name;
    const auto check = std::ranges::find(catalog_.checks, name, &CheckInfo::id);
    return check == catalog_.checks.end() ? name.substr(0, name.find('/')) : check->group;
  }

  std::string idOrGroup(const TomlEntry& entry, const std::string& name,
                        std::vector<std::string> known = {}) const {
    if (name.ends_with('s') && isOpenGroup(name.substr(0, name.size() - 1))) {
      return name.substr(0, name.size() - 1);
    }
    const size_t slash = name.find('/');
    const bool hasSlash = slash != name.npos && slash + 1 < name.size();
    if (hasSlash && isOpenGroup(name.substr(0, slash))) return name;
    known.insert(known.end(), kCheckGroups.begin(), kCheckGroups.end());
    for (const CheckInfo& check : catalog_.checks) known.push_back(check.id);
    if (std::ranges::count(known, name) > 0) return name;

    if (rubric_.checkPoints.contains(name)) {
      entry.refuse(
          fmt::format("the check `{}` does not exist for this [api] and [contract].", name));
    }
    if (const auto meant = std::ranges::find(settings_, name, &RubricSetting::key);
        meant != settings_.end()) {
      refuseMisplaced(entry, *meant);
    }
    if (hasSlash) {
      known.insert(known.end(), {"transcript" + name.substr(slash), "test" + name.substr(slash)});
    }
    entry.refuse(
        fmt::format("`{}` is not a check or group of the {} assignment; did you mean `{}`?", name,
                    rubric_.assignment, nearest(name, known)));
  }

  std::vector<std::string> tableNames() const {
    std::vector<std::string> tables = {"points",     "visibility", "wording", "notes",
                                       "difficulty", "manual",     "late",    "weights"};
    for (const RubricSetting& setting : settings_) {
      if (!setting.table.empty()) tables.push_back(setting.table);
    }
    return tables;
  }

  void checkTable(const TomlEntry& entry) const {
    const std::vector<std::string> tables = tableNames();
    if (std::ranges::count(tables, entry.key) > 0) return;
    if (entry.key == "off") entry.refuse(R"(`off` is a list, not a table: off = ["style"].)");
    entry.refuse(fmt::format("there is no table [{}]; did you mean [{}]?", entry.key,
                             nearest(entry.key, tables)));
  }

  const RubricSetting& settingFor(const TomlEntry& entry) const {
    std::vector<std::string> keys;
    for (const RubricSetting& setting : settings_) {
      if (setting.key == entry.key && setting.table == entry.table) return setting;
      if (setting.table == entry.table || entry.table.empty()) keys.push_back(setting.key);
    }
    if (entry.table.empty() && std::ranges::count(tableNames(), entry.key) > 0) {
      entry.refuse(
          fmt::format("`{0}` is a table: write [{0}], and its settings below.", entry.key));
    }
    if (isGroupName(entry.key) || rubric_.checkPoints.contains(entry.key)) {
      entry.refuse(fmt::format("`{}` belongs under [points] or [visibility].", entry.key));
    }
    const auto elsewhere = std::ranges::find(settings_, entry.key, &RubricSetting::key);
    if (elsewhere != settings_.end()) refuseMisplaced(entry, *elsewhere);
    const auto meant = std::ranges::find(settings_, nearest(entry.key, keys), &RubricSetting::key);
    entry.refuse(fmt::format("there is no {} `{}`; did you mean `{}`{}?",
                             entry.table == "api" ? "role or setting" : "setting", entry.key,
                             meant->key,
                             meant->table == entry.table ? "" : " under [" + meant->table + "]"));
  }

  [[noreturn]] static void refuseMisplaced(const TomlEntry& entry, const RubricSetting& setting) {
    entry.refuse(fmt::format(
        "`{}` belongs {}.", setting.key,
        setting.table.empty() ? "at the top, before any table" : "under [" + setting.table + "]"));
  }

  Rubric& rubric_;
  Catalog catalog_;
  std::vector<RubricSetting> settings_;
  std::map<std::string, TomlEntry> lastPoints_;  ///< By group: the line to blame for its sum.
};

}  // namespace

void overrideRubric(Rubric& rubric, const std::vector<TomlEntry>& entries,
                    const CatalogOf& catalogOf) {
  std::vector<TomlEntry> current = entries;
  bool takesList = false;
  // Stored rubrics have this key, which today is said by the constructor's signature.
  std::erase_if(current, [&](const TomlEntry& entry) {
    const bool isOld = entry.table == "java" && entry.key == "allow_list_constructor";
    takesList = takesList || (isOld && entry.flag());
    return isOld;
  });
  RubricReader(rubric).read(current, catalogOf);
  for (Member& member : rubric.api.members) {
    for (Parameter& parameter : member.parameters) {
      if (takesList && parameter.type == "Collection<String>") parameter.type = "List<String>";
    }
  }
}

}  // namespace hangjury
