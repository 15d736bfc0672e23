#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "harness/classroom/enrolment.h"
#include "harness/classroom/overrides.h"
#include "harness/classroom/separation.h"
#include "harness/classroom/slurm.h"
#include "harness/cli/class_flags.h"
#include "harness/cli/grading_flags.h"
#include "harness/cli/nearby_files.h"
#include "harness/cli/progress_bar.h"
#include "harness/cli/publish.h"
#include "harness/cli/terminal.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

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
            "Exit status: 0 every submission has a verdict, 2 bad usage or unreadable input,\n"
            "3 a fault of the grader or its host."};
  }

  std::vector<Option> options() override {
    std::vector<Option> all{
        {"PATH",
         "PATH",
         "A course site's download, or a folder with an entry for each student",
         into(path_),
         {},
         false,
         true},
        {"-o,--output", "DIR", "The folder for the results", into(output_), {}, false, true},
        {"--add", "", "Add this work to the results, and leave the other students as they are",
         into(add_)},
        {"-j,--jobs", "N", "How many to grade at once (default: all cores); with --slurm, tasks",
         [this](const std::string& text) { jobs_ = wholeNumber("--jobs", text, 1, 1000); }}};
    std::ranges::copy(classFlags_.options(), std::back_inserter(all));
    for (Option option : flags_.options()) {
      option.take = [this, name = option.names, take = option.take](const std::string& value) {
        take(value);
        gradingArguments_.push_back(value.empty() ? name : name + "=" + value);
      };
      all.push_back(std::move(option));
    }
    all.insert(
        all.end(),
        {{"--unconfined", "", "Grade even if submissions could read each other's files",
          into(unconfined_)},
         {"--slurm", "", "Grade in a Slurm job array; the nodes must share the results folder",
          into(slurm_)},
         {"--sbatch", "OPTION", "An option for sbatch; repeatable", into(sbatch_), {}, true},
         {"--slurm-task", "DIR", "Used by --slurm to start its tasks", into(slurmPlan_)}});
    return all;
  }

  int run() override {
    if (!sbatch_.empty() && !slurm_) throw InputError("--sbatch needs --slurm");
    if (output_.empty() || output_ == "-") throw InputError("-o needs the name of a folder");
    if (add_) prepareToAdd();
    flags_.settle();
    classFlags_.settle();
    const Sandbox sandbox(layersFromEnvironment());
    Grader grader(sandbox, flags_.grading);
    ResultsFolder folder(output_);
    if (!slurmPlan_.empty()) {
      if (!unconfined_) requireSeparation(sandbox, path_);
      shieldResults(sandbox, folder.root());
      runSlurmTask(slurmPlan_, folder, grader);
      return kPassed;
    }
    try {
      return gradeClass(grader, folder);
    } catch (const std::system_error& error) {
      throw std::runtime_error(fmt::format(
          "{}. What was graded is kept: mend this and run the same command again.", error.what()));
    }
  }

 private:
  /// Unless another rubric is named, additions are graded under the one that the results keep.
  void prepareToAdd() {
    const ResultsFolder folder(output_);
    const std::optional<ClassRecord> earlier = folder.readClass();
    if (!earlier) throw InputError("--add needs earlier results, and " + output_ + " holds none");
    if (!flags_.grading.rubric.empty() || earlier->rubrics.size() != 1) return;
    const RubricRecord& kept = earlier->rubrics.begin()->second;
    if (kept.name == "default") return;
    flags_.grading.rubricDefaults = kept.defaults;
    updateFile(folder.keptRubric(), kept.toml);
    flags_.grading.rubric = folder.keptRubric();
    gradingArguments_.push_back("--rubric=" + flags_.grading.rubric);
  }

  int gradeClass(Grader& grader, ResultsFolder& folder) {
    if (flags_.grading.rubric.empty()) mentionUnusedRubric(".");
    checkSettings(grader, flags_.intake.assignment);
    const ClassRecord record = takeInClass(grader, folder);
    Students students = studentsToGrade(record, folder, grader);
    std::erase_if(students, [&](const Enrolled* student) {
      return add_ && !downloaded_.contains(student->id) && folder.readVerdict(*student);
    });
    tell(fmt::format("{} to grade, {} unchanged", students.size(),
                     record.students.size() - students.size()));
    // Threads do not reuse what others freed, so the stages would add up in memory.
    malloc_trim(0);
    if (!students.empty()) {
      ProgressBar bar(students.size());
      if (!slurm_) {
        size_t done = 0;
        gradeStudents(students, record, folder, grader, jobs_ > 0 ? jobs_ : availableCores(),
                      [&](const Enrolled&) { bar.show(++done); });
      } else if (const int signal = gradeOnSlurm(students, folder, slurmOptions(bar))) {
        return 128 + signal;
      }
    }
    malloc_trim(0);
    return publish(folder, record);
  }

  /// Leaves the folder locked, and holding all that grading needs of the download.
  ClassRecord takeInClass(Grader& grader, ResultsFolder& folder) {
    const Sandbox& sandbox = grader.sandbox();
    refuseDownloadAmongResults();
    Course course = openCourse(path_, {sandbox.scratch(), {folder.root()}, flags_.intake});
    if (!slurm_) {
      if (!unconfined_) requireSeparation(sandbox, path_);
      warnOfMissingLayers(sandbox);
    }
    folder.create();
    shieldResults(sandbox, folder.root());
    lockResults(folder);
    tell(fmt::format("recognised the {} layout, with {}", course.layout,
                     counted(course.students.size(), "student")));

    const std::optional<ClassRecord> earlier = folder.readClass();
    // Rows written since the last run were made for the work that was here then.
    if (earlier) loadOverrides(folder, *earlier, folder.keptRoster());
    if (add_ && earlier) adoptIds(course, *earlier, folder.keptRoster());
    for (const Student& student : course.students) downloaded_.insert(student.id);
    ClassRecord record = enrol(course, flags_.intake, grader, folder, earlier,
                               add_ ? Enrolling::Additions : Enrolling::WholeClass);
    if (!add_) record.title = printableLine(fs::weakly_canonical(path_).filename().string());
    if (earlier) mentionChangedRubrics(*earlier, record);
    classFlags_.keepIn(folder, record);
    keepBuiltInStarters(grader, folder, record);
    folder.write(record);
    return record;
  }

  void refuseDownloadAmongResults() const {
    std::error_code unknown;
    const fs::path within = fs::relative(path_, output_, unknown);
    if (within.empty() || *within.begin() == "..") return;
    throw InputError("the submissions lie in the results folder; give -o a folder of its own");
  }

  static void mentionChangedRubrics(const ClassRecord& earlier, const ClassRecord& now) {
    for (const auto& [assignment, rubric] : now.rubrics) {
      const auto before = earlier.rubrics.find(assignment);
      if (before == earlier.rubrics.end() || before->second.name == rubric.name) continue;
      tell(
          fmt::format("the rubric was \"{}\" and is now \"{}\"", before->second.name, rubric.name));
    }
  }

  /// Tasks start in this run's working folder, so paths are passed on as they were typed.
  SlurmOptions slurmOptions(ProgressBar& bar) const {
    std::vector<std::string> arguments{"grade", fs::absolute(path_), "-o", fs::absolute(output_)};
    std::ranges::copy(gradingArguments_, std::back_inserter(arguments));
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
  std::set<std::string> downloaded_;  ///< The ids of the students in this download.
  size_t jobs_ = 0;
  ClassFlags classFlags_;
  GradingFlags flags_;
  std::vector<std::string> gradingArguments_;  ///< Those that `flags_` took.
  bool unconfined_ = false;
  bool slurm_ = false;
  std::vector<std::string> sbatch_;
  std::string slurmPlan_;
};

}  // namespace

std::unique_ptr<Subcommand> gradeCommand() { return std::make_unique<GradeCommand>(); }

}  // namespace hangjury
