#include "harness/classroom/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "harness/classroom/gradebook.h"
#include "harness/course/built_in.h"
#include "harness/course/judging_digest.h"
#include "harness/course/rubric_file.h"
#include "harness/grading/grading_setup.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

bool isForgotten(const GivenSettings& given, const std::string& name) {
  return std::ranges::count(given.forgotten, name) > 0;
}

/// Calls `visit` with each option's name, and its member of the one and of the other.
void forEachOption(Settings& one, const Settings& other, const auto& visit) {
  visit("seed", one.grading.seed, other.grading.seed);
  visit("thorough", one.grading.thorough, other.grading.thorough);
  visit("only", one.grading.only, other.grading.only);
  visit("transcripts", one.grading.transcripts, other.grading.transcripts);
  visit("dictionary", one.grading.dictionaries, other.grading.dictionaries);
  visit("command", one.grading.command, other.grading.command);
  visit("language", one.language, other.language);
  visit("assignment", one.assignment, other.assignment);
  visit("roster", one.roster, other.roster);
  visit("column", one.column, other.column);
}

/// Keeps a file, or the files directly in a folder. Returns its path from the results folder.
fs::path keepPlace(const fs::path& typed, const ResultsFolder& folder) {
  const fs::path place = fs::absolute(typed / "").lexically_normal().parent_path();
  std::map<fs::path, std::string> files;
  for (const fs::path& file : filesAt(place))
    files[file.lexically_relative(place.parent_path())] = readFile(file);
  return folder.keep(files) / place.filename();
}

/// The text with each absolute path to one of the files, or to a folder of them, made relative.
std::string withRelativePaths(const fs::path& rubric, const std::vector<fs::path>& files) {
  std::string text = readTextFile(rubric);
  for (const fs::path& file : files) {
    for (fs::path place = file; place.has_relative_path(); place = place.parent_path()) {
      const std::string relative = place.lexically_relative(rubric.parent_path());
      for (const std::string end : {"\"", "/\"", "'", "/'"}) {
        text =
            replaceAll(text, end.back() + place.string() + end, end.back() + relative + end.back());
      }
    }
  }
  return text;
}

/// The copies lie as the originals do, so the rubric's own paths lead to them.
fs::path keepRubricFile(const Settings& settings, const ResultsFolder& folder) {
  const fs::path rubric = fs::absolute(settings.grading.rubric).lexically_normal();
  const GradingOptions alone{.rubric = rubric, .rubricDefaults = settings.grading.rubricDefaults};
  std::vector<fs::path> named;
  for (const auto& [assignment, kept] : settings.rubrics) {
    try {
      std::ranges::copy(filesNamedBy(rubricFor(alone, assignment)), std::back_inserter(named));
    } catch (const InputError&) {
      continue;  // That assignment keeps an earlier rubric.
    }
  }
  fs::path top = rubric.parent_path();
  for (const fs::path& file : named) {
    while (*file.lexically_relative(top).begin() == "..") top = top.parent_path();
  }
  std::map<fs::path, std::string> files;
  for (const fs::path& file : named) files[file.lexically_relative(top)] = readFile(file);
  files[rubric.lexically_relative(top)] = withRelativePaths(rubric, named);
  return folder.keep(files) / rubric.lexically_relative(top);
}

void keepComparedTexts(const GivenSettings& given, const ResultsFolder& folder) {
  Comparison comparison = folder.readComparison();
  if (!given.others.empty() || isForgotten(given, "compare")) comparison.others = given.others;
  if (!given.starters.empty() || isForgotten(given, "starter"))
    comparison.courseStarters = given.starters;
  folder.write(comparison);
}

std::string digestOfThisProgram() {
  std::ifstream program("/proc/self/exe", std::ios::binary);
  if (!program) throw std::runtime_error("cannot read /proc/self/exe");
  std::string digest;
  std::string block(kMebibyte / 4, '\0');
  while (program.read(block.data(), std::ssize(block)).gcount() > 0) {
    digest = sha256(digest + sha256(std::string_view(block).substr(0, program.gcount())));
  }
  return digest;
}

}  // namespace

std::vector<std::string> forgettableSettings() {
  std::vector<std::string> names{"compare", "starter"};
  Settings any;
  forEachOption(any, any, [&](const char* name, auto&, auto&) { names.emplace_back(name); });
  return names;
}

Settings settingsInForce(Settings kept, const GivenSettings& given, const ResultsFolder& folder) {
  const fs::path root = fs::absolute(folder.root());
  GradingOptions& grading = kept.grading;
  if (!isBuiltInRubric(grading.rubric)) grading.rubric = root / grading.rubric;
  for (fs::path& place : grading.transcripts) place = root / place;
  for (fs::path& place : grading.dictionaries) place = root / place;

  if (!given.settings.grading.rubric.empty()) {
    grading.rubric = given.settings.grading.rubric;
    kept.rubricFilesLost = false;
  }
  if (!given.settings.language.empty()) grading.command.clear();
  if (!given.settings.grading.command.empty()) kept.language.clear();
  forEachOption(kept, given.settings,
                [&]<typename Value>(const char* name, Value& value, const Value& typed) {
                  if (typed != Value() || isForgotten(given, name)) value = typed;
                });
  return kept;
}

const std::string& buildDigest() {
  static const std::string digest = digestOfThisProgram();
  return digest;
}

RubricRecord recordRubric(const GradingOptions& options, const std::string& assignment,
                          const std::string& build) {
  Rubric rubric = rubricFor(
      {.rubric = options.rubric, .rubricDefaults = options.rubricDefaults, .seed = options.seed},
      assignment);
  const std::set<std::string> only(options.only.begin(), options.only.end());
  RubricRecord record{
      .name = rubric.name,
      .sha256 = rubric.sha256,
      .judging = judgingDigest(rubric),
      .settings = sha256(fmt::format("{}\n{}\n{}\n{}\n{}\n{}", build, rubric.usesInstalledJava,
                                     judgingDigest(rubricFor(options, assignment)),
                                     options.thorough, fmt::join(only, ","), options.command))};
  forgetPaths(rubric);
  rubric.builtInTranscripts = true;
  record.toml = rubricToml(rubric);
  return record;
}

Settings keepSettings(Settings inForce, const GivenSettings& given, const ResultsFolder& folder) {
  if (!given.settings.roster.empty()) {
    findGradeColumn(parseRoster(given.rosterBytes, given.settings.roster), inForce.column);
    inForce.roster = folder.keep({{"roster.csv", given.rosterBytes}}) / "roster.csv";
  } else if (!given.settings.column.empty()) {
    if (inForce.roster.empty()) throw InputError("--column needs a --roster");
    findGradeColumn(readRoster(folder.root() / inForce.roster), inForce.column);
  }
  GradingOptions& grading = inForce.grading;
  if (given.settings.grading.rubric.empty() && !isBuiltInRubric(grading.rubric)) {
    grading.rubric = fs::path(grading.rubric).lexically_relative(fs::absolute(folder.root()));
  } else if (!isBuiltInRubric(grading.rubric)) {
    grading.rubric = keepRubricFile(inForce, folder);
  }
  for (fs::path& place : grading.transcripts) place = keepPlace(place, folder);
  for (fs::path& place : grading.dictionaries) place = keepPlace(place, folder);
  keepComparedTexts(given, folder);
  return inForce;
}

}  // namespace hangjury
