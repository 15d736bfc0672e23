// The tables [solution] and [own_rule].
#include <fmt/format.h>

#include <algorithm>

#include "harness/course/rubric_settings.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr double kPointsOfOwnRule = 10;

/// The solution need not be there, since students get the rubric without it.
RubricSetting solutionSetting(std::optional<NamedFiles>& solution) {
  const auto read = [&solution](const TomlEntry& entry) {
    solution.emplace();
    if (entry.text().empty()) return;
    const auto place = std::filesystem::absolute(entry.file).parent_path() / entry.text();
    if (std::error_code missing; std::filesystem::exists(place, missing)) {
      solution->add(entry, /*javaOnly=*/false);
    } else {
      solution->places = {place.lexically_normal()};
    }
  };
  return {"solution", "path", read, [&solution] {
            return solution
                       ? tomlString(solution->places.empty() ? "" : solution->places[0].string())
                       : "";
          }};
}

std::string sentenceIn(const TomlEntry& entry) {
  return printableLine(join(splitWords(entry.text()), " "));
}

}  // namespace

std::vector<RubricSetting> solutionSettings(Rubric& rubric) {
  OwnRule& rule = rubric.ownRule;
  return {solutionSetting(rubric.solution),
          optionalKeyFor("own_rule", "title", rule.title, sentenceIn),
          optionalKeyFor("own_rule", "hint", rule.hint, sentenceIn),
          optionalKeyFor("own_rule", "replaces", rule.replaces, listOf(&TomlEntry::text))};
}

void settleOwnRule(Rubric& rubric, const std::vector<TomlEntry>& entries, const Catalog& catalog) {
  std::vector<std::string> replaceable;
  for (const CheckInfo& check : catalog.checks) {
    if (check.group == "behavior" && check.id != kOwnRuleCheck) replaceable.push_back(check.id);
  }
  for (const TomlEntry& entry : entries) {
    if (entry.table != "own_rule") continue;
    if (rubric.api.isConsoleProgram) entry.refuse("[own_rule] is for Evil Hangman only.");
    if (!rubric.ownRule.isSet())
      entry.refuse("[own_rule] needs a `title`: the rule, in one sentence for students.");
    if (rubric.checkPoints.try_emplace(kOwnRuleCheck, kPointsOfOwnRule).second)
      rubric.fixedPoints.insert(kOwnRuleCheck);
    for (const TomlEntry& item :
         entry.key == "replaces" ? entry.items() : std::vector<TomlEntry>()) {
      if (std::ranges::count(replaceable, item.text()) > 0) continue;
      item.refuse(fmt::format("`{}` is not a check on behavior; did you mean `{}`?", item.text(),
                              nearest(item.text(), replaceable)));
    }
  }
}

}  // namespace hangjury
