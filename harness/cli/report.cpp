#include <algorithm>
#include <iterator>

#include "harness/classroom/rescoring.h"
#include "harness/cli/class_flags.h"
#include "harness/cli/course_flags.h"
#include "harness/cli/publish.h"
#include "harness/cli/terminal.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

class ReportCommand : public Subcommand {
 public:
  About about() const override {
    return {"report", "Rescore a graded class and redraw its reports, running nothing",
            "Examples:\n"
            "  hangjury report results                      after editing results/overrides/\n"
            "  hangjury report results --rubric new.toml\n\n"
            "What is not given stays as it was last time.\n"
            "Exit status: 0 every submission has a verdict, 2 bad usage or unreadable input,\n"
            "3 some have none, because the grader failed or was cut short."};
  }

  std::vector<Option> options() override {
    std::vector<Option> all{{.names = "DIR",
                             .value = "DIR",
                             .help = "The folder that `hangjury grade` wrote",
                             .take = into(path_),
                             .required = true},
                            rubricOption(rubric_)};
    std::ranges::copy(classFlags_.options(), std::back_inserter(all));
    return all;
  }

  int run() override {
    classFlags_.settle();
    ResultsFolder folder(path_);
    lockResults(folder);
    std::optional<ClassRecord> record = folder.readClass();
    if (!record) throw InputError(path_ + " holds no results yet; run `hangjury grade` again");
    if (!rubric_.empty()) std::ranges::for_each(replaceRubric(*record, rubric_), tell);
    classFlags_.keepIn(folder, *record);
    folder.write(*record);
    return publish(folder, *record);
  }

 private:
  std::string path_;
  std::string rubric_;
  ClassFlags classFlags_;
};

}  // namespace

std::unique_ptr<Subcommand> reportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace hangjury
