#include <fmt/format.h>

#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "harness/grading/grader.h"
#include "harness/intake/expected_work.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

void printReport(const LayerReport& report) {
  const char* state = report.active ? "ok" : report.remedy.empty() ? "unused" : "MISSING";
  print(printable(fmt::format("  {:<8} {:<11} {}\n", state, report.name, report.detail)));
  if (report.remedy.empty()) return;
  const char* label = report.active ? "Note" : "To mend";
  print(printable(fmt::format("{:<23}{}: {}\n", "", label, report.remedy)));
}

LayerReport reportOnTools(const Language& language, const Sandbox& sandbox) {
  try {
    return language.makeToolchain(sandbox)->examine();
  } catch (const SandboxError& error) {
    return {language.name, false, languageTitle(language.name) + " submissions cannot be graded",
            error.what()};
  }
}

class DoctorCommand : public Subcommand {
 public:
  About about() const override {
    return {"doctor", "Show this machine's toolchains and sandbox layers",
            "It also prepares the toolchains' caches, which the first check would otherwise do.\n\n"
            "Exit status: 0 Java can be graded with every layer that matters, 1 not."};
  }

  std::vector<Option> options() override { return {}; }

  int run() override {
    const Sandbox sandbox(layersFromEnvironment());
    print(fmt::format("hangjury {}\n\nToolchains\n", graderVersion()));
    bool healthy = sandbox.warnings().empty();
    for (const Language& language : languages()) {
      const LayerReport report = reportOnTools(language, sandbox);
      printReport(report);
      healthy = healthy && (report.active || language.name != "java");
    }
    print("\nSandbox\n");
    for (const LayerReport& layer : sandbox.report()) printReport(layer);
    print("\n");
    for (const std::string& warning : sandbox.warnings()) print("Warning: " + warning + "\n");
    if (sandbox.warnings().empty()) print("Submissions run fully confined.\n");
    return healthy ? kPassed : kFailed;
  }
};

}  // namespace

std::unique_ptr<Subcommand> doctorCommand() { return std::make_unique<DoctorCommand>(); }

}  // namespace hangjury
