#include "harness/cli/catalog_text.h"
#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"

namespace hangjury {
namespace {

class ExplainCommand : public Subcommand {
 public:
  About about() const override {
    return {"explain", "Explain a check or a diagnosis", "Example:\n  hangjury explain tie-break"};
  }

  std::vector<Option> options() override {
    return {{"ID", "ID", "Its id (default: list the checks)", into(id_)},
            {"--markdown", "", "Write all of them as a Markdown page", into(markdown_)}};
  }

  int run() override {
    print(markdown_ ? checksPage() : id_.empty() ? listOfChecks() : explainId(id_));
    return kPassed;
  }

 private:
  std::string id_;
  bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> explainCommand() { return std::make_unique<ExplainCommand>(); }

}  // namespace hangjury
