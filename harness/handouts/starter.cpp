#include "harness/handouts/starter.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/grading/grader.h"
#include "harness/handouts/course_rules.h"
#include "harness/handouts/starter_text.h"
#include "harness/scorecard/names.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles starterFiles();

namespace {

/// What differs between starters. Templates are named from the repository's root.
struct StarterKind {
  std::string assignment;
  std::string language;
  std::string stubFolder;
  std::vector<std::string> stubs;
  std::string driver;
  std::string run;  ///< How the README says to play.
  std::string task = "harness/handouts/starters/common/evil-task.md";
  std::string words = "golden/dictionaries/animals.txt";
};

const StarterKind& starterKind(const std::string& assignment, const std::string& language) {
  static const std::vector<StarterKind> kinds{
      {"evil",
       "java",
       "harness/handouts/starters/java/",
       {"HangmanManager.java"},
       "harness/handouts/starters/java/HangmanMain.java",
       "javac -encoding UTF-8 *.java && java HangmanMain"},
      {"evil",
       "cpp",
       "harness/handouts/starters/cpp/",
       {"HangmanManager.h", "HangmanManager.cpp"},
       "harness/handouts/starters/cpp/main.cpp",
       "g++ -std=c++20 -o hangman *.cpp && ./hangman"},
      {"evil",
       "python",
       "harness/handouts/starters/python/",
       {"hangman_manager.py"},
       "harness/handouts/starters/python/hangman_main.py",
       "python3 hangman_main.py"},
      {"classic",
       "java",
       "harness/handouts/starters/classic/",
       {"games/ChristmasHangman.java"},
       "harness/handouts/starters/classic/HangmanMain.java",
       "javac -encoding UTF-8 HangmanMain.java games/*.java && java HangmanMain",
       "harness/handouts/starters/classic/task.md",
       "reference/classic/words/en/Christmas.txt"},
  };
  for (const StarterKind& kind : kinds) {
    if (kind.assignment == assignment && kind.language == language) return kind;
  }
  throw InputError(
      fmt::format("the {} assignment is written in Java, not in {}", assignment, language));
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

std::vector<std::string> starterLanguages() { return {"java", "cpp", "python"}; }

std::vector<std::string> stubNames(const std::string& assignment, const std::string& language) {
  return starterKind(assignment, language).stubs;
}

Handout starterProject(const Syllabus& syllabus, const std::string& language,
                       const std::string& action) {
  requireActionAddress(action);
  const StarterKind& kind = starterKind(syllabus.rubric.assignment, language);
  Blanks blanks = ruleBlanks(syllabus, language);
  blanks.insert({{"TITLE", assignmentTitle(syllabus.rubric.assignment)},
                 {"STUB", join(kind.stubs, "` and `")},
                 {"RUN", kind.run},
                 {"ACTION", action},
                 {"LANGUAGE", language},
                 {"JDK", std::to_string(std::max(syllabus.rubric.javaRelease, 17))},
                 {"VERSION", graderVersion()}});
  const auto text = [&](const std::string& name) {
    return filledIn(embedded(starterFiles(), name), blanks);
  };
  const auto common = [&](const std::string& name) {
    return text("harness/handouts/starters/common/" + name);
  };
  blanks["TASK"] = text(kind.task);

  const std::string reminder = action == kUnsetAction ? common("workflow-reminder.yml") : "";
  Handout project{
      {"README.md", common("README.md")},
      {std::filesystem::path(kind.driver).filename(), text(kind.driver)},
      {"dictionary.txt", text(kind.words)},
      {".gitignore", common("gitignore")},
      {".gitattributes", common("gitattributes")},
      {".github/workflows/hangjury.yml", common("workflow.yml.in") + reminder},
      {".devcontainer/devcontainer.json", common("devcontainer.json")},
      {".devcontainer/setup.sh", common("setup.sh")},
  };
  for (const std::string& stub : kind.stubs)
    project.push_back({stub, text(kind.stubFolder + stub)});
  if (kind.assignment == "evil") project.push_back({"reflection.txt", common("reflection.txt")});
  return project;
}

}  // namespace hangjury
