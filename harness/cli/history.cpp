#include "harness/classroom/migration.h"
#include "harness/classroom/sheet_facts.h"
#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "harness/reports/class/history_text.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

class HistoryCommand : public Subcommand {
 public:
  About about() const override {
    return {"history", "Show how a student's grade came about",
            "Example:\n"
            "  hangjury history results jdoe\n\n"
            "It lists every attempt and decision, withdrawn ones too, and changes nothing."};
  }

  std::vector<Option> options() override {
    return {
        required({"RESULTS", "DIR", "The folder that `hangjury grade` wrote", into(path_)}),
        required({"STUDENT", "NAME", "An id, or a name, login, email or number", into(student_)})};
  }

  int run() override {
    ResultsFolder folder(path_);
    if (folder.hasFirstFormat()) migrate(folder = folder.trialCopy());
    Classroom classroom(folder);
    if (classroom.record().students.empty())
      throw InputError(path_ + " holds no results; run `hangjury grade` first");
    classroom.stopWriting();
    recordOverrides(classroom, RowsToRecord::All);
    print(historyText(classroom, student_));
    return kPassed;
  }

 private:
  std::string path_;
  std::string student_;
};

}  // namespace

std::unique_ptr<Subcommand> historyCommand() { return std::make_unique<HistoryCommand>(); }

}  // namespace hangjury
