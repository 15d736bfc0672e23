// Any language, through the program that `--command` names. See docs/adapters.md.
#include <fmt/format.h>

#include "harness/languages/command/handshake.h"
#include "harness/languages/command/staging.h"
#include "harness/languages/language.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

/// Node and the JVM reserve gigabytes that they never touch, so only resident memory is limited,
/// and they are told to collect garbage before they reach it. The user's own settings win.
void setLimits(Command& command, int heapMegabytes) {
  command.limits.addressSpaceMegabytes = 0;
  command.limits.residentMegabytes = heapMegabytes + 384;
  command.limits.cpuSeconds = 0;
  command.environment.insert(
      command.environment.begin(),
      {fmt::format("JAVA_TOOL_OPTIONS=-Xmx{}m -XX:-UsePerfData", heapMegabytes + 64),
       fmt::format("NODE_OPTIONS=--max-old-space-size={}", heapMegabytes + 64), "PYTHONHASHSEED=0",
       "PYTHONDONTWRITEBYTECODE=1"});
}

class CommandToolchain : public Toolchain {
 public:
  explicit CommandToolchain(const Sandbox& sandbox) : sandbox_(sandbox) {}

  Build make(const Submission& submission, const BuildOptions& options, Cell& cell) override {
    std::optional<Command> command =
        stageCommand(options.command, submission, options.rubric, sandbox_, cell);
    if (!command) {
      return {.message = fmt::format(
                  "The program that \"{}\" starts is not among the submission's text files.",
                  printableLine(options.command))};
    }
    setLimits(*command, options.rubric.memoryMegabytes);
    Build build{.built = true,
                .adapter = *command,
                .greetingRunsSubmission = true,
                .adapterIsForeign = true};
    build.explainDeath = [](const std::string& output, Outcome& outcome) {
      outcome.text += childProcessAdvice(output);
    };
    if (options.rubric.api.isConsoleProgram) return build;
    if (const auto failure = handshakeFailure(cell, *command)) {
      build.built = false;
      build.message = "The program could not be started.";
      build.errors = *failure;
    }
    return build;
  }

  LayerReport examine() override {
    return {"command", true, "any other language, through --command"};
  }

 private:
  const Sandbox& sandbox_;
};

}  // namespace

Language commandLanguage() {
  return {.name = "command",
          .abilities = {.also = false},
          .makeToolchain = newToolchain<CommandToolchain>};
}

}  // namespace hangjury
