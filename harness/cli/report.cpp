#include <algorithm>
#include <iterator>

#include "harness/classroom/marking.h"
#include "harness/cli/publish.h"
#include "harness/cli/roster_flags.h"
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
    std::vector<Option> all{
        {.names = "DIR",
         .value = "DIR",
         .help = "The folder that `hangjury grade` wrote",
         .take = into(path_),
         .required = true},
        {"--rubric", "FILE", "A TOML rubric, or a built-in one: default, conformance",
         into(rubric_)}};
    std::ranges::copy(roster_.options(), std::back_inserter(all));
    return all;
  }

  int run() override {
    roster_.settle();
    ResultsFolder folder(path_);
    lockResults(folder);
    std::optional<ClassRecord> record = folder.readClass();
    if (!record) throw InputError(path_ + " holds no results yet; run `hangjury grade` again");
    if (!rubric_.empty()) changeRubric(*record);
    roster_.keepIn(folder, *record);
    folder.write(*record);
    return publish(folder, *record);
  }

 private:
  void changeRubric(ClassRecord& record) const {
    GradingOptions options{.rubric = rubric_};
    if (!record.seed.empty()) options.seed = std::stoull(record.seed);
    size_t changed = 0;
    for (auto& [assignment, kept] : record.rubrics) {
      try {
        RubricRecord next = recordRubric(options, assignment, "");
        next.settings = kept.settings;  // They tell how the work was run, which has not changed.
        kept = std::move(next);
        ++changed;
      } catch (const InputError& error) {
        if (record.rubrics.size() == 1) throw;
        tell("the assignment \"" + assignment + "\" keeps its rubric: " + error.what());
      }
    }
    if (changed == 0) throw InputError("the rubric suits none of this class's assignments");
  }

  std::string path_;
  std::string rubric_;
  RosterFlags roster_;
};

}  // namespace

std::unique_ptr<Subcommand> reportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace hangjury
