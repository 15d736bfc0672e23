#include "harness/handouts/starter.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "harness/grading/grader.h"
#include "harness/grading/work_to_find.h"
#include "harness/handouts/checker/checker.h"
#include "harness/handouts/course_rules.h"
#include "harness/handouts/starter_text.h"
#include "harness/handouts/stub_writer.h"
#include "harness/scorecard/names.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;

EmbeddedFiles starterFiles();

namespace {

/// A template in starters/GAME/LANGUAGE/. Those called stub.* hold the class; any other is a
/// driver.
struct SourceTemplate {
  std::string path;  ///< In the starter.
  std::string_view text;
  bool isStub = false;
};

fs::path pathOfStub(const Api& api, const std::string& extension) {
  if (extension == ".py") {
    return api.module.empty() ? snakeCased(api.className) + extension : api.module;
  }
  return fs::path(extension == ".java" ? replaceAll(api.package, ".", "/") : "") /
         (api.className + extension);
}

std::vector<SourceTemplate> sourceTemplates(const Rubric& rubric, const std::string& language) {
  requireLanguage(rubric, language);
  const std::string folder = rubric.assignment + "/" + language + "/";
  std::vector<SourceTemplate> all;
  for (const auto& [name, text] : starterFiles()) {
    if (!name.starts_with(folder)) continue;
    const fs::path path = fs::path(name.substr(folder.size())).replace_extension();
    if (path.stem() == "stub") {
      // A header sorts after its source file, but is where a student begins.
      all.insert(all.begin(), {pathOfStub(rubric.api, path.extension()), text, true});
    } else if (hasConsoleGame(rubric)) {
      all.push_back({path, text});
    }
  }
  return all;
}

/// Patterns for the shell that cover the sources, such as "*.java games/*.java".
std::string sourcePatterns(const std::vector<SourceTemplate>& sources, const Api& api) {
  const std::string extension = fs::path(sources.back().path).extension();
  std::set<std::string> patterns;
  const auto cover = [&](const fs::path& path) {
    if (path.extension() == extension) patterns.insert(path.parent_path() / ("*" + extension));
  };
  for (const SourceTemplate& source : sources) cover(source.path);
  for (const CourseFile& file : api.supplied) cover(file.path);
  return join({patterns.begin(), patterns.end()}, " ");
}

std::string starterFile(const std::string& name, const Blanks& blanks) {
  return filledIn(embedded(starterFiles(), name), blanks);
}

Blanks starterBlanks(const GradingSetup& setup, const std::string& language) {
  const Rubric& rubric = setup.rubric;
  const std::vector<SourceTemplate> sources = sourceTemplates(rubric, language);
  Blanks blanks = ruleBlanks(setup, language);
  blanks.merge(stubBlanks(setup, languageNamed(language),
                          embedded(starterFiles(), "languages/" + language + ".toml"),
                          sourcePatterns(sources, rubric.api)));
  blanks.insert(
      {{"TITLE", assignmentTitle(rubric.assignment)},
       {"STUB", join(stubNames(rubric, language), "` and `")},
       {"MODULE", replaceAll(fs::path(sources[0].path).replace_extension().string(), "/", ".")},
       {"LANGUAGE", language},
       {"JDK", jdkToInstall(rubric)},
       {"VERSION", graderVersion()}});
  blanks["OUTLINE"] = filledIn(sources[0].text, blanks);
  blanks["TASK"] = starterFile(rubric.assignment + "/task.md", blanks);
  blanks["SPECIFICATION"] = starterFile("common/specification.md", blanks);
  return blanks;
}

void requireActionAddress(const std::string& action) {
  const std::vector<std::string> halves = split(action, '@');
  const bool isPlain = std::ranges::all_of(action, [](unsigned char c) {
    return std::isalnum(c) ||
           std::string_view("-_./@").find(static_cast<char>(c)) != std::string::npos;
  });
  if (isPlain && halves.size() == 2 && !halves[1].empty()) {
    const std::vector<std::string> names = split(halves[0], '/');
    if (names.size() == 2 && !names[0].empty() && !names[1].empty()) return;
  }
  throw InputError(
      fmt::format("--action is hangjury's repository on GitHub and a tag, as {}, not \"{}\"",
                  kUnsetAction, printableLine(action)));
}

}  // namespace

std::vector<std::string> starterLanguages() {
  return {kSourceLanguages.begin(), kSourceLanguages.end()};
}

std::vector<std::string> stubNames(const Rubric& rubric, const std::string& language) {
  std::vector<std::string> names;
  for (const SourceTemplate& source : sourceTemplates(rubric, language)) {
    if (source.isStub) names.push_back(source.path);
  }
  return names;
}

std::string specification(const GradingSetup& setup, const std::string& language) {
  return starterBlanks(setup, language).at("SPECIFICATION");
}

Handout starterProject(const GradingSetup& setup, const std::string& language,
                       const std::string& action) {
  requireActionAddress(action);
  const Rubric& rubric = setup.rubric;
  Blanks blanks = starterBlanks(setup, language);
  blanks["ACTION"] = action;
  const auto text = [&](const std::string& name) { return starterFile(name, blanks); };
  const auto common = [&](const std::string& name) { return text("common/" + name); };
  const std::string game = rubric.assignment + "/";
  blanks["PLAY"] = hasConsoleGame(rubric) ? text(game + "play.md") : "";
  const bool hasChecker = std::ranges::count(checkerLanguages(rubric), language) > 0;
  blanks["CHECKER"] = hasChecker ? text("languages/" + language + "-checker.md") : "";

  const Dictionary words = courseDictionary(rubric);
  const std::string reminder = action == kUnsetAction ? common("workflow-reminder.yml") : "";
  Handout project{
      {"README.md", common("README.md")},
      {"dictionary.txt", words ? join(*words, "\n") + "\n" : text(game + "dictionary.txt")},
      {".gitignore", common("gitignore")},
      {".gitattributes", common("gitattributes")},
      {".github/workflows/hangjury.yml", common("workflow.yml.in") + reminder},
      {".devcontainer/devcontainer.json", common("devcontainer.json")},
      {".devcontainer/setup.sh", common("setup.sh")},
  };
  for (const SourceTemplate& source : sourceTemplates(rubric, language)) {
    project.push_back({source.path, filledIn(source.text, blanks)});
  }
  for (const auto& [path, source] : rubric.api.supplied) project.push_back({path, source});
  if (setup.wants("reflection")) project.push_back({"reflection.txt", common("reflection.txt")});
  return project;
}

}  // namespace hangjury
