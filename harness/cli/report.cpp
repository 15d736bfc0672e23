#include <algorithm>
#include <iterator>

#include "harness/cli/class_flags.h"
#include "harness/cli/course_flags.h"
#include "harness/cli/terminal.h"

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
    std::vector<Option> all{
        required({"DIR", "DIR", "The folder that `hangjury grade` wrote", into(path_)}),
        rubricOption(classFlags_.given.settings.grading.rubric)};
    std::ranges::copy(classFlags_.options(), std::back_inserter(all));
    return all;
  }

  int run() override {
    ClassRun run(path_, classFlags_.dryRun, [](const std::string& message) { tell(message); });
    run.changeSettings(classFlags_.given);
    return publish(run.classroom(), classFlags_.dryRun);
  }

 private:
  std::string path_;
  ClassFlags classFlags_;
};

}  // namespace

std::unique_ptr<Subcommand> reportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace hangjury
