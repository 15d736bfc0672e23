#include "harness/course/rubric_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "reference/support/nearest.h"
#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

double budgetIn(const TomlEntry& entry) { return entry.number(0.01, 600); }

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

std::string commandIn(const TomlEntry& entry) { return std::string(trimmed(entry.text())); }

/// The files end up side by side, so each needs a name of its own.
std::vector<std::filesystem::path> commandFilesIn(const TomlEntry& entry) {
  std::vector<std::filesystem::path> files = listOf(&TomlEntry::path)(entry);
  std::set<std::filesystem::path> names;
  for (const std::filesystem::path& file : files) {
    if (is_regular_file(file) && names.insert(file.filename()).second) continue;
    entry.refuse(fmt::format("`command_files` takes files with different names, so not `{}`.",
                             file.string()));
  }
  return files;
}

std::string libraryIn(const TomlEntry& item) {
  std::string name = item.text();
  if (name.empty() || name.ends_with(".jar") || name.find_first_of("/* ") != name.npos) {
    item.refuse(fmt::format("`{}` is not the name of a package, such as org.junit.", name));
  }
  return name;
}

/// Types and methods are free names. A lowercase word is neither, so it must be a known feature.
std::string forbiddenIn(const TomlEntry& item) {
  const std::vector<std::string> features = {"lambdas", "streams", "var"};
  std::string name = item.text();
  if (std::ranges::count(features, name) > 0) return name;
  const bool isJavaName = std::ranges::all_of(
      name, [](unsigned char c) { return std::isalnum(c) || c == '.' || c == '_' || c == '$'; });
  if (!isJavaName || ("." + name + ".").find("..") != name.npos) {
    item.refuse(fmt::format(
        "`{}` is not a feature, a type such as StringBuilder or a method such as Map.merge.",
        name));
  }
  const bool isWord = std::islower(name.front()) && name.find('.') == name.npos;
  if (isWord || std::ranges::count(features, lowercased(name)) > 0) {
    item.refuse(fmt::format(
        "`{}` is not a feature; did you mean `{}`? Name a method with its type: Map.merge.", name,
        nearest(name, features)));
  }
  return name;
}

std::string welcomeIn(const TomlEntry& entry) {
  if (entry.text().find_first_of("\r\n") == std::string::npos) return entry.text();
  entry.refuse("`welcome` must be one line.");
}

RubricSetting testFilesSetting(const char* key, NamedFiles& named, bool javaOnly) {
  const auto read = [&named, javaOnly](const TomlEntry& entry) {
    named = {};
    for (const TomlEntry& item : entry.items()) named.add(item, javaOnly);
  };
  return {"tests", key, read,
          [&named] { return named.places.empty() ? "" : tomlOf(named.places); }};
}

/// Setting an exercise adds its check, with points that [points] can change.
RubricSetting exerciseSetting(const char* key, bool& isSet, const char* check, Rubric& rubric) {
  static constexpr double kPointsOfAnExercise = 5;
  return keyFor("classic", key, isSet, [check, &rubric](const TomlEntry& entry) {
    if (entry.flag()) rubric.checkPoints.try_emplace(check, kPointsOfAnExercise);
    return entry.flag();
  });
}

}  // namespace

std::vector<RubricSetting> judgingSettings(Rubric& rubric) {
  constexpr auto kFlag = &TomlEntry::flag;
  std::vector<RubricSetting> settings;
  const auto add = [&](std::vector<RubricSetting> more) {
    std::ranges::move(more, std::back_inserter(settings));
  };
  Budgets& budgets = rubric.budgets;
  add({seedSetting(rubric.seed), keyFor("", "command", rubric.command, commandIn),
       keyFor("", "command_files", rubric.commandFiles, commandFilesIn),
       keyFor("limits", "compile_seconds", budgets.compile, budgetIn),
       keyFor("limits", "call_seconds", budgets.call, budgetIn),
       keyFor("limits", "small_games_seconds", budgets.smallGames, budgetIn),
       keyFor("limits", "large_games_seconds", budgets.largeGames, budgetIn),
       keyFor("limits", "shrinking_seconds", budgets.shrinking, budgetIn),
       keyFor("limits", "memory_megabytes", rubric.memoryMegabytes, wholeBetween(32, 16384))});
  add(apiSettings(rubric));
  add(contractSettings(rubric));
  Leniency& leniency = rubric.leniency;
  add({keyFor("java", "release", rubric.javaRelease, wholeBetween(8, 99)),
       keyFor("java", "mend", rubric.mends, kFlag),
       keyFor("java", "libraries", rubric.javaLibraries, listOf(libraryIn)),
       keyFor("style", "max_method_lines", rubric.style.maxMethodLines, wholeBetween(1, 10000)),
       keyFor("style", "count_blank_lines", rubric.style.countBlankLines, kFlag),
       keyFor("style", "count_comment_lines", rubric.style.countCommentLines, kFlag),
       keyFor("style", "count_brace_lines", rubric.style.countBraceLines, kFlag),
       keyFor("style", "forbidden", rubric.style.forbidden, listOf(forbiddenIn)),
       keyFor("reflection", "min_words", rubric.reflectionWords, wholeBetween(0, 10000)),
       keyFor("transcripts", "welcome", rubric.welcome, welcomeIn),
       keyFor("transcripts", "built_in", rubric.builtInTranscripts, kFlag),
       keyFor("transcripts", "paths", rubric.transcripts, listOf(&TomlEntry::path)),
       keyFor("transcripts", "dictionaries", rubric.dictionaries, listOf(&TomlEntry::path)),
       keyFor("leniency", "excuse_consequences", leniency.excuses, kFlag),
       keyFor("leniency", "transcripts_count_after", leniency.transcriptsCountAfter,
              listOf(&TomlEntry::text)),
       keyFor("leniency", "credit_unfinished_work", leniency.creditsParts, kFlag),
       testFilesSetting("sources", rubric.tests.sources, /*javaOnly=*/true),
       testFilesSetting("data", rubric.tests.data, /*javaOnly=*/false),
       keyFor("tests", "seconds", rubric.tests.seconds, wholeBetween(1, 100)),
       keyFor("tests", "total_seconds", rubric.tests.totalSeconds, wholeBetween(1, 1800))});
  add(solutionSettings(rubric));
  if (rubric.assignment == "classic") {
    add({exerciseSetting("statistics", rubric.exercises.statistics, "classic-statistics", rubric),
         exerciseSetting("categories", rubric.exercises.categories, "classic-category", rubric)});
  }
  return settings;
}

}  // namespace hangjury
