#include "harness/course/rubric_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "reference/support/nearest.h"
#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

RubricSetting secondsSetting(const char* key, double& member) {
  return {"limits", key, [&member](const TomlEntry& entry) { member = entry.number(0.01, 600); },
          [&member] { return fmt::format("{}", member); }};
}

/// TOML's integers are signed, so the upper half of the seeds is written in quotes.
RubricSetting seedSetting(uint64_t& seed) {
  static constexpr int64_t kLargest = std::numeric_limits<int64_t>::max();
  const auto read = [&seed](const TomlEntry& entry) {
    const auto* digits = std::get_if<std::string>(&entry.value);
    const std::optional<uint64_t> quoted = digits ? parseNumber<uint64_t>(*digits) : std::nullopt;
    seed = quoted ? *quoted : entry.wholeNumber(0, kLargest);
  };
  return {"", "seed", read, [&seed] {
            return seed > uint64_t{kLargest} ? fmt::format("\"{}\"", seed) : std::to_string(seed);
          }};
}

RubricSetting welcomeSetting(std::string& welcome) {
  const auto read = [&welcome](const TomlEntry& entry) {
    welcome = entry.text();
    if (welcome.find_first_of("\r\n") != welcome.npos) entry.refuse("`welcome` must be one line.");
  };
  return {"transcripts", "welcome", read, [&welcome] { return tomlString(welcome); }};
}

/// Types and methods are free names. A lowercase word is neither, so it must be a known feature.
RubricSetting forbiddenSetting(std::vector<std::string>& forbidden) {
  const auto read = [&forbidden](const TomlEntry& entry) {
    forbidden.clear();
    for (const TomlEntry& item : entry.items()) {
      const std::string name = item.text();
      const bool isJavaName = std::ranges::all_of(name, [](unsigned char c) {
        return std::isalnum(c) || c == '.' || c == '_' || c == '$';
      });
      if (!isJavaName || ("." + name + ".").find("..") != name.npos) {
        item.refuse(
            fmt::format("`{}` is not a feature, a type such as StringBuilder or a method such as "
                        "Map.merge.",
                        name));
      }
      const std::vector<std::string> features = {"lambdas", "streams", "var"};
      const bool isWord = std::islower(name.front()) && name.find('.') == name.npos;
      if (isWord || std::ranges::count(features, lowercased(name)) > 0) {
        if (std::ranges::count(features, name) == 0) {
          item.refuse(
              fmt::format("`{}` is not a feature; did you mean `{}`? Name a method with its type: "
                          "Map.merge.",
                          name, nearest(name, features)));
        }
      }
      forbidden.push_back(name);
    }
  };
  return {"style", "forbidden", read, [&forbidden] { return tomlList(forbidden); }};
}

RubricSetting librariesSetting(std::vector<std::string>& packages) {
  const auto read = [&packages](const TomlEntry& entry) {
    packages.clear();
    for (const TomlEntry& item : entry.items()) {
      const std::string name = packages.emplace_back(item.text());
      if (name.empty() || name.ends_with(".jar") || name.find_first_of("/* ") != name.npos) {
        item.refuse(fmt::format("`{}` is not the name of a package, such as org.junit.", name));
      }
    }
  };
  return {"java", "libraries", read, [&packages] { return tomlList(packages); }};
}

RubricSetting pathsSetting(const char* key, std::vector<std::filesystem::path>& paths) {
  const auto read = [&paths](const TomlEntry& entry) {
    paths.clear();
    for (const TomlEntry& item : entry.items()) paths.push_back(pathNamedBy(item));
  };
  return {"transcripts", key, read, [&paths] { return tomlList({paths.begin(), paths.end()}); }};
}

RubricSetting commandSetting(std::string& command) {
  return {"", "command", [&command](const TomlEntry& entry) { command = trimmed(entry.text()); },
          [&command] { return tomlString(command); }};
}

/// The files end up side by side, so each needs a name of its own.
RubricSetting commandFilesSetting(std::vector<std::filesystem::path>& files) {
  const RubricSetting paths = pathsSetting("command_files", files);
  const auto read = [&files, paths](const TomlEntry& entry) {
    paths.read(entry);
    std::set<std::filesystem::path> names;
    for (const std::filesystem::path& file : files) {
      if (is_regular_file(file) && names.insert(file.filename()).second) continue;
      entry.refuse(fmt::format("`command_files` takes files with different names, so not `{}`.",
                               file.string()));
    }
  };
  return {"", paths.key, read, paths.written};
}

std::vector<RubricSetting> leniencySettings(Leniency& leniency) {
  std::vector<std::string>& ids = leniency.transcriptsCountAfter;
  const auto read = [&ids](const TomlEntry& entry) {
    ids.clear();
    for (const TomlEntry& item : entry.items()) ids.push_back(item.text());
  };
  return {flagSetting("leniency", "excuse_consequences", leniency.excuses),
          {"leniency", "transcripts_count_after", read, [&ids] { return tomlList(ids); }},
          flagSetting("leniency", "credit_unfinished_work", leniency.creditsParts)};
}

/// Setting an exercise adds its check, with points that [points] can change.
RubricSetting exerciseSetting(const char* key, bool& isSet, const char* check, Rubric& rubric) {
  static constexpr double kPointsOfAnExercise = 5;
  const RubricSetting flag = flagSetting("classic", key, isSet);
  const auto read = [flag, check, &isSet, &rubric](const TomlEntry& entry) {
    flag.read(entry);
    if (isSet) rubric.checkPoints.try_emplace(check, kPointsOfAnExercise);
  };
  return {flag.table, flag.key, read, flag.written};
}

}  // namespace

RubricSetting flagSetting(const char* table, const char* key, bool& member) {
  return {table, key, [&member](const TomlEntry& entry) { member = entry.flag(); },
          [&member] { return member ? "true" : "false"; }};
}

RubricSetting wholeSetting(const char* table, const char* key, int& member, int least, int most) {
  return {table, key,
          [=, &member](const TomlEntry& entry) {
            member = static_cast<int>(entry.wholeNumber(least, most));
          },
          [&member] { return std::to_string(member); }};
}

std::filesystem::path pathNamedBy(const TomlEntry& entry) {
  const auto folder = std::filesystem::absolute(entry.file).parent_path();
  auto path = (folder / entry.text()).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  std::error_code ignored;
  if (entry.text().empty() || !std::filesystem::exists(path, ignored)) {
    entry.refuse(fmt::format("there is no `{}`. Paths start from the rubric's folder, {}.",
                             entry.text(), folder.lexically_normal().string()));
  }
  return path;
}

std::vector<RubricSetting> judgingSettings(Rubric& rubric) {
  std::vector<RubricSetting> settings{
      seedSetting(rubric.seed),
      commandSetting(rubric.command),
      commandFilesSetting(rubric.commandFiles),
      secondsSetting("compile_seconds", rubric.budgets.compile),
      secondsSetting("call_seconds", rubric.budgets.call),
      secondsSetting("small_games_seconds", rubric.budgets.smallGames),
      secondsSetting("large_games_seconds", rubric.budgets.largeGames),
      secondsSetting("shrinking_seconds", rubric.budgets.shrinking),
      wholeSetting("limits", "memory_megabytes", rubric.memoryMegabytes, 32, 16384),
  };
  std::ranges::move(apiSettings(rubric), std::back_inserter(settings));
  std::ranges::move(contractSettings(rubric), std::back_inserter(settings));
  const std::vector<RubricSetting> rest{
      wholeSetting("java", "release", rubric.javaRelease, 8, 99),
      flagSetting("java", "mend", rubric.mends),
      librariesSetting(rubric.javaLibraries),
      wholeSetting("style", "max_method_lines", rubric.style.maxMethodLines, 1, 10000),
      flagSetting("style", "count_blank_lines", rubric.style.countBlankLines),
      flagSetting("style", "count_comment_lines", rubric.style.countCommentLines),
      flagSetting("style", "count_brace_lines", rubric.style.countBraceLines),
      forbiddenSetting(rubric.style.forbidden),
      wholeSetting("reflection", "min_words", rubric.reflectionWords, 0, 10000),
      welcomeSetting(rubric.welcome),
      flagSetting("transcripts", "built_in", rubric.builtInTranscripts),
      pathsSetting("paths", rubric.transcripts),
      pathsSetting("dictionaries", rubric.dictionaries),
  };
  settings.insert(settings.end(), rest.begin(), rest.end());
  std::ranges::move(leniencySettings(rubric.leniency), std::back_inserter(settings));
  std::ranges::move(testSettings(rubric.tests), std::back_inserter(settings));
  std::ranges::move(solutionSettings(rubric), std::back_inserter(settings));
  if (rubric.assignment == "classic") {
    settings.insert(
        settings.end(),
        {exerciseSetting("statistics", rubric.exercises.statistics, "classic-statistics", rubric),
         exerciseSetting("categories", rubric.exercises.categories, "classic-category", rubric)});
  }
  return settings;
}

size_t chosenIndex(const TomlEntry& entry, const std::vector<std::string>& choices) {
  const std::string text = entry.text();
  const auto chosen = std::ranges::find(choices, text);
  if (chosen == choices.end()) {
    entry.refuse(fmt::format("`{}` cannot be `{}`; did you mean `{}`? The choices are {}.",
                             entry.key, text, nearest(text, choices), join(choices, ", ")));
  }
  return chosen - choices.begin();
}

std::string tomlList(const std::vector<std::string>& texts) {
  std::vector<std::string> quoted;
  quoted.reserve(texts.size());
  for (const std::string& text : texts) quoted.push_back(tomlString(text));
  return "[" + join(quoted, ", ") + "]";
}

}  // namespace hangjury
