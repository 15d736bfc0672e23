#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <iterator>

#include "harness/classroom/separation.h"
#include "harness/classroom/slurm.h"
#include "harness/cli/class_flags.h"
#include "harness/cli/grading_flags.h"
#include "harness/cli/nearby_files.h"
#include "harness/cli/progress_bar.h"
#include "harness/cli/terminal.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

class GradeCommand : public Subcommand {
 public:
  About about() const override {
    return {"grade", "Grade a whole class",
            "Examples:\n"
            "  hangjury grade submissions.zip -o results --roster gradebook.csv\n"
            "  hangjury grade regrades.zip -o results --add\n"
            "  hangjury grade submissions.zip -o results --slurm --sbatch=--partition=short\n\n"
            "Run it again to finish a run that was cut short, or to grade what has changed.\n"
            "The results remember every option that bears on a grade, until it is given again.\n"
            "Exit status: 0 every submission has a verdict, 2 bad usage or unreadable input,\n"
            "3 a fault of the grader or its host."};
  }

  std::vector<Option> options() override {
    std::vector<Option> all{
        required({"PATH", "PATH",
                  "A course site's download, or a folder with an entry for each student",
                  into(path_)}),
        required({"-o,--output", "DIR", "The folder for the results", into(output_)}),
        {"--add", "", "Add this work to the results, and leave the other students as they are",
         into(add_)},
        {"-j,--jobs", "N", "How many to grade at once (default: all cores); with --slurm, tasks",
         into(jobs_, "--jobs", 1, 1000)}};
    std::ranges::copy(classFlags_.options(), std::back_inserter(all));
    std::ranges::copy(flags_.options(), std::back_inserter(all));
    all.insert(
        all.end(),
        {repeatable({"--forget", "OPTION",
                     "Take back an option that the results remember; repeatable",
                     into(classFlags_.given.forgotten), forgettableSettings()}),
         {"--unconfined", "", "Grade even if submissions could read each other's files",
          into(unconfined_)},
         {"--slurm", "", "Grade in a Slurm job array; the nodes must share the results folder",
          into(slurm_)},
         repeatable({"--sbatch", "OPTION", "An option for sbatch; repeatable", into(sbatch_)}),
         {"--slurm-task", "DIR", "Used by --slurm to start its tasks", into(slurmPlan_)}});
    return all;
  }

  int run() override {
    if (!sbatch_.empty() && !slurm_) throw InputError("--sbatch needs --slurm");
    if (output_.empty() || output_ == "-") throw InputError("-o needs the name of a folder");
    if (slurm_ && classFlags_.dryRun) throw InputError("--dry-run cannot be used with --slurm");
    const Sandbox sandbox(layersFromEnvironment());
    if (!slurmPlan_.empty()) return gradeShare(sandbox);
    try {
      return gradeClass(sandbox);
    } catch (const std::system_error& error) {
      throw std::runtime_error(fmt::format(
          "{}. What was graded is kept: mend this and run the same command again.", error.what()));
    }
  }

 private:
  int gradeShare(const Sandbox& sandbox) const {
    const ResultsFolder folder(output_);
    const Classroom classroom(folder);
    Grader grader(sandbox,
                  optionsOf(settingsInForce(classroom.record().settings, {}, folder)).first);
    if (!unconfined_) requireSeparation(sandbox, path_);
    shieldResults(sandbox, folder.root());
    runSlurmTask(slurmPlan_, classroom.record(), folder, grader);
    return kPassed;
  }

  int gradeClass(const Sandbox& sandbox) {
    Settings& given = classFlags_.given.settings;
    given.grading = flags_.grading;
    given.assignment = flags_.intake.assignment;
    given.language = flags_.intake.language;
    ClassRun run(output_, classFlags_.dryRun, [](const std::string& message) { tell(message); });
    const Students students =
        run.takeIn(path_, add_, classFlags_.given, sandbox, !slurm_ && !unconfined_);
    const ResultsFolder& folder = run.folder();
    const ClassRecord& record = run.classroom().record();
    if (record.settings.grading.rubric.empty()) mentionUnusedRubric(".");
    if (!slurm_) warnOfMissingLayers(sandbox);
    keepBuiltInStarters(run);
    tell(fmt::format("{} to grade, {} unchanged", students.size(),
                     record.students.size() - students.size()));
    // Threads do not reuse what others freed, so the stages would add up in memory.
    malloc_trim(0);
    if (!students.empty()) {
      ProgressBar bar(students.size());
      if (!slurm_) {
        size_t done = 0;
        gradeStudents(students, record, folder, run.grader(), jobs_ > 0 ? jobs_ : availableCores(),
                      [&](const Attempt&) { bar.show(++done); });
      } else if (const int signal = gradeOnSlurm(students, folder, slurmOptions(bar))) {
        return 128 + signal;
      }
    }
    malloc_trim(0);
    return publish(run.classroom(), classFlags_.dryRun);
  }

  /// The tasks find the settings in the results folder.
  SlurmOptions slurmOptions(ProgressBar& bar) const {
    std::vector<std::string> arguments{"grade", fs::absolute(path_), "-o", fs::absolute(output_)};
    if (unconfined_) arguments.emplace_back("--unconfined");
    arguments.emplace_back("--slurm-task");
    return {.tasks = jobs_,
            .sbatch = sbatch_,
            .taskArguments = arguments,
            .tell =
                [&bar](const std::string& message) {
                  bar.erase();
                  tell(message);
                },
            .progress = [&bar](size_t done) { bar.show(done); }};
  }

  std::string path_;
  std::string output_;
  bool add_ = false;
  size_t jobs_ = 0;
  ClassFlags classFlags_;
  GradingFlags flags_;
  bool unconfined_ = false;
  bool slurm_ = false;
  std::vector<std::string> sbatch_;
  std::string slurmPlan_;
};

}  // namespace

std::unique_ptr<Subcommand> gradeCommand() { return std::make_unique<GradeCommand>(); }

}  // namespace hangjury
