#include <fmt/format.h>

#include <algorithm>

#include "harness/cli/course_flags.h"
#include "harness/cli/terminal.h"
#include "harness/grading/work_to_find.h"
#include "harness/handouts/platforms.h"
#include "harness/handouts/starter.h"
#include "harness/languages/command/shell_words.h"
#include "harness/languages/command/staging.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Throws InputError for a command that only a shell could run.
std::string commandCaution(const Rubric& rubric) {
  std::vector<std::string> names;
  for (const auto& file : rubric.commandFiles) names.push_back(file.filename());
  return fmt::format(
      "Work is graded with `{}`. Make sure that the platform's image can run that: setup.sh "
      "installs only a JDK, g++ and Python.\n{}\n",
      shellLine(shellWords(rubric.command)),
      names.empty() ? "The bundle holds no file of the command's, so students must hand them in."
                    : "The bundle holds " + join(names, ", ") +
                          ", which replaces a student's file of that name.");
}

/// Of the platforms, only Gradescope can count a test and yet keep it from the student.
void refuseHiddenChecks(const Rubric& rubric, const std::string& platform) {
  for (const auto& [name, level] : rubric.visibility) {
    if (level != Visibility::Hidden || platform == "gradescope") continue;
    throw InputError(fmt::format(
        "the rubric hides `{}`, but {} shows students their score at once, which would give it "
        "away. Bundle a rubric that turns it off, and run `hangjury grade` after the deadline",
        name, platform));
  }
}

void refuseLatePolicy(const Rubric& rubric, const std::string& platform) {
  if (!rubric.term.late || platform == "gradescope") return;
  throw InputError(fmt::format(
      "the rubric has a [late] table, but {} does not tell the grader when work came in, so late "
      "work would cost nothing. Bundle a rubric without [late], and set the late policy on the "
      "platform",
      platform));
}

class BundleCommand : public Subcommand {
 public:
  About about() const override {
    return {"bundle", "Write the upload for Gradescope, PrairieLearn or Autolab",
            "It holds this program, the rubric, and the files that the rubric names.\n\n"
            "Example:\n"
            "  hangjury bundle gradescope --rubric course.toml --language java"};
  }

  std::vector<Option> options() override {
    std::vector<std::string> names;
    for (const Platform& platform : platforms()) names.push_back(platform.name);
    std::vector<Option> all{
        required({"PLATFORM", "PLATFORM", "Where it will run", into(platform_), names}),
        {"-o,--output", "PATH", "Default: gradescope.zip, or a folder named after the platform",
         into(output_)},
        {"--language", "NAME", "Accept only this language", into(language_), starterLanguages()},
        {"--command", "'PROGRAM ARGS'", "Grade through your own adapter or console program",
         into(command_)},
        {"--time-limit", "SECONDS", "The platform's limit (default: 600 on Gradescope, else 180)",
         into(timeLimit_, "--time-limit", 30, 2400)}};
    std::ranges::copy(course_.options(), std::back_inserter(all));
    return all;
  }

  int run() override {
    const Platform& platform = *std::ranges::find(platforms(), platform_, &Platform::name);
    if (output_.empty()) output_ = platform.defaultOutput;
    if (!command_.empty() && !language_.empty()) {
      throw InputError("give either --command or --language, not both");
    }
    GradingSetup setup = course_.setup();
    Rubric& rubric = setup.rubric;
    refuseHiddenChecks(rubric, platform.name);
    refuseLatePolicy(rubric, platform.name);
    if (!language_.empty()) requireLanguage(rubric, language_);
    if (!command_.empty()) requireLanguage(rubric, "command");
    if (!command_.empty()) adoptCommand(command_, rubric);
    if (!language_.empty()) rubric.command.clear();
    const std::string caution = rubric.command.empty() ? "" : commandCaution(rubric);
    const int timeLimit = timeLimitOn(platform, rubric);
    const std::string advice =
        platform.write({setup, runningStaticProgram(), language_, timeLimit}, output_);
    tell("wrote " + output_);
    print(advice + "\n" + caution);
    return kPassed;
  }

 private:
  int timeLimitOn(const Platform& platform, const Rubric& rubric) const {
    const int limit = timeLimit_.value_or(platform.defaultTimeLimit);
    const int needed = timeLimitForTests(rubric);
    if (limit >= needed) return limit;
    throw InputError(fmt::format(
        "the course's tests and the games may take {} s, but the time limit is {} s. Give the "
        "platform and --time-limit that much, or lower `total_seconds` under [tests]",
        needed, limit));
  }

  std::string platform_;
  std::string output_;
  std::string language_;
  std::string command_;
  std::optional<int> timeLimit_;
  CourseFlags course_;
};

}  // namespace

std::unique_ptr<Subcommand> bundleCommand() { return std::make_unique<BundleCommand>(); }

}  // namespace hangjury
