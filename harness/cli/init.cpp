#include <filesystem>
#include <future>

#include "harness/cli/course_flags.h"
#include "harness/cli/terminal.h"
#include "harness/course/built_in.h"
#include "harness/course/rubric_file.h"
#include "harness/grading/work_to_find.h"
#include "harness/handouts/checker/checker.h"
#include "harness/handouts/course_rules.h"
#include "harness/handouts/starter.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

class InitCommand : public Subcommand {
 public:
  About about() const override {
    return {"init", "Write a rubric, or a handout, starter project or checker for students",
            "It never overwrites a file.\n\n"
            "Examples:\n"
            "  hangjury init rubric\n"
            "  hangjury init rubric --from NAME -o course.toml\n"
            "  hangjury init handout --rubric course.toml\n"
            "  hangjury init java starter --rubric course.toml\n"
            "  hangjury init checker my-own-starter --rubric course.toml"};
  }

  std::vector<Option> options() override {
    std::vector<std::string> kinds = starterLanguages();
    kinds.insert(kinds.end(), {"checker", "handout", "rubric"});
    std::vector<Option> all{
        required({"WHAT", "WHAT", "What to write", into(what_), kinds}),
        {"DIR", "DIR", "The folder to write in (default: .)", into(folder_)},
        {"-o,--output", "PATH",
         "The file of a rubric or handout (default: hangjury.toml, handout.md), or the same as DIR",
         into(output_)},
        {"--from", "NAME", "The built-in rubric to start from", into(from_), builtInRubricNames()},
        {"--language", "NAME", "The handout's language (default: the rubric's first)",
         into(language_), starterLanguages()},
        {"--action", kUnsetAction, "Where the starter's workflow finds hangjury on GitHub",
         into(action_)}};
    std::ranges::copy(course_.options(), std::back_inserter(all));
    return all;
  }

  int run() override {
    if (!folder_.empty() && !output_.empty()) throw InputError("give either DIR or -o, not both");
    if (!language_.empty() && what_ != "handout")
      throw InputError("--language is for init handout");
    if (!from_.empty() && what_ != "rubric") {
      throw InputError("--from is for init rubric; anything else takes --rubric");
    }
    const fs::path folder = folder_.empty() && output_.empty() ? "." : folder_ + output_;
    if (what_ == "rubric") {
      writeRubric(newFileLike(kCarriedRubric));
    } else if (what_ == "handout") {
      writeHandout(newFileLike("handout.md"));
    } else if (what_ == "checker") {
      writeChecker(folder);
    } else {
      writeStarter(folder);
    }
    return kPassed;
  }

 private:
  /// Where a single file goes. A DIR with the file's extension is meant as the file.
  std::string newFileLike(const fs::path& usual) const {
    const bool namesFile = folder_.ends_with(usual.extension().string());
    const fs::path path =
        namesFile || !output_.empty() ? fs::path(folder_ + output_) : folder_ / usual;
    if (fs::exists(fs::symlink_status(path))) throw InputError(path.string() + " already exists");
    return path;
  }

  void writeRubric(const std::string& path) const {
    if (!course_.rubric.empty() || action_ != kUnsetAction) {
      throw InputError(
          "--rubric and --action are for a starter project, not for init rubric, which takes --from");
    }
    const std::string game = course_.assignment.empty() ? assignmentOf(from_) : course_.assignment;
    rubricFor({.rubric = from_}, game);  // Refuses a course of another game.
    const std::string changes(builtInRubricText(from_));
    deliver(path, changes.empty() ? commentedRubric(game) : changes);
    if (path != "-") tell("wrote " + path);
  }

  void writeHandout(const std::string& path) {
    if (action_ != kUnsetAction) throw InputError("--action is for a starter, not for a handout");
    const GradingSetup setup = course_.setup();
    if (language_.empty()) language_ = languagesOf(setup.rubric).front();
    deliver(path, specification(setup, language_));
    if (path != "-") tell("wrote " + path);
    for (const Member& member : setup.rubric.api.members) {
      if (member.role.empty() && member.description.empty())
        tell("it cannot say what " + member.name + " does; write that after // in `also`");
    }
    std::vector<std::string> hidden;
    for (const ScoredCheck& check : checksWithPoints(setup, language_)) {
      if (check.visibility == Visibility::Hidden) hidden.push_back(check.id);
    }
    if (hidden.empty()) return;
    tell("it leaves out the hidden " + shortened(joinedWithAnd(hidden), 400) +
         "; see that students know the rules behind them");
  }

  void writeChecker(const fs::path& folder) {
    if (action_ != kUnsetAction) throw InputError("--action is for a starter, not for its checker");
    const GradingSetup setup = course_.setup();
    std::vector<std::future<Handout>> checkers;
    for (const std::string& language : checkerLanguages(setup.rubric)) {
      checkers.push_back(
          std::async(std::launch::async, offlineChecker, std::cref(setup), language));
    }
    Handout files;
    for (auto& checker : checkers) std::ranges::move(checker.get(), std::back_inserter(files));
    if (files.empty()) throw InputError("the checker is for Evil Hangman in Java or Python");
    writeNewFiles(files, folder);
    std::vector<std::string> names;
    for (const HandoutFile& file : files) names.push_back(file.path);
    tell("wrote " + joinedWithAnd(names) + " in " + folder.string());
  }

  void writeStarter(const fs::path& folder) {
    GradingSetup setup = course_.setup();
    // A starter is in a language that needs no command.
    setup.rubric.command.clear();
    setup.rubric.commandFiles.clear();
    Handout project;
    if (std::ranges::count(checkerLanguages(setup.rubric), what_) > 0) {
      project = offlineChecker(setup, what_);
    }
    std::ranges::move(starterProject(setup, what_, action_), std::back_inserter(project));
    // The course's tests may be secret.
    removeTests(setup.rubric);
    std::error_code missing;
    if (!fs::equivalent(course_.rubric, folder / kCarriedRubric, missing)) {
      std::ranges::copy(rulesForStudents(setup.rubric), std::back_inserter(project));
    }
    writeNewFiles(project, folder);
    tell("wrote a starter project; begin with " +
         (folder / "README.md").lexically_normal().string());
    if (action_ == kUnsetAction) {
      tell(
          "its workflow and dev container need hangjury's address: give --action, or fill in the "
          "SETTING in .github/workflows/hangjury.yml");
    }
  }

  std::string what_;
  std::string from_;
  std::string language_;
  std::string folder_;
  std::string output_;
  std::string action_ = kUnsetAction;
  CourseFlags course_;
};

}  // namespace

std::unique_ptr<Subcommand> initCommand() { return std::make_unique<InitCommand>(); }

}  // namespace hangjury
