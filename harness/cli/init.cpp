#include <filesystem>

#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "harness/scorecard/rubric_file.h"
#include "text/input_error.h"

namespace hangjury {
namespace {

class InitCommand : public Subcommand {
 public:
  About about() const override {
    return {"init", "Write a commented rubric", "It never overwrites a file."};
  }

  std::vector<Option> options() override {
    return {{"WHAT", "WHAT", "What to write", into(what_), {"rubric"}, false, true},
            {"--assignment", "NAME", "The game", into(assignment_), {"evil", "classic"}},
            {"-o,--output", "PATH", "Where to write it (default: hangjury.toml)", into(output_)}};
  }

  int run() override {
    if (std::filesystem::exists(output_)) throw InputError(output_ + " already exists");
    deliver(output_, commentedRubric(assignment_));
    if (output_ != "-") tell("wrote " + output_);
    return kPassed;
  }

 private:
  std::string what_;
  std::string assignment_ = "evil";
  std::string output_ = "hangjury.toml";
};

}  // namespace

std::unique_ptr<Subcommand> initCommand() { return std::make_unique<InitCommand>(); }

}  // namespace hangjury
