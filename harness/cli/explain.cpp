#include <filesystem>

#include "harness/cli/catalog_text.h"
#include "harness/cli/course_flags.h"
#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "harness/handouts/course_rules.h"

namespace hangjury {
namespace {

class ExplainCommand : public Subcommand {
 public:
  About about() const override {
    return {"explain", "Explain a check, a diagnosis, a status or a group",
            "Example:\n  hangjury explain tie-break"};
  }

  std::vector<Option> options() override {
    return {{"ID", "ID", "Its id (default: list the checks)", into(id_)},
            rubricOption(rubric_),
            {"--markdown", "", "Write all of them as a Markdown page", into(markdown_)}};
  }

  int run() override {
    if (rubric_.empty() && std::filesystem::exists(kCarriedRubric)) rubric_ = kCarriedRubric;
    print(markdown_ ? checksPage() : id_.empty() ? listOfChecks(rubric_) : explainId(id_, rubric_));
    return kPassed;
  }

 private:
  std::string id_;
  std::string rubric_;
  bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> explainCommand() { return std::make_unique<ExplainCommand>(); }

}  // namespace hangjury
