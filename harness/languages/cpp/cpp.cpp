#include <fmt/format.h>

#include "harness/languages/api_description.h"
#include "harness/languages/cpp/binding_source.h"
#include "harness/languages/cpp/compilation.h"
#include "harness/languages/installation.h"
#include "harness/languages/language.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The rubric's budget suits javac; g++ can need as long for one heavy standard header.
constexpr double kCppCompileFactor = 2.5;

/// Room for the program's code, libraries and stacks, besides the heap that the rubric grants.
constexpr size_t kCppOverheadMegabytes = 256;

/// The adapter's last words: see `reportDeath` in adapter/player.h.
void explainCppDeath(const std::string& output, Outcome& outcome) {
  constexpr std::string_view kMarker = "\nhangjury-cause ";
  const size_t marker = output.rfind(kMarker);
  if (marker == std::string::npos) return;
  const size_t start = marker + kMarker.size();
  outcome.text =
      shortened(printableLine(output.substr(start, output.find('\n', start) - start)), 300);
}

/// What the adapter cannot tell, as it is compiled to get past these.
std::vector<InterfaceProblem> problemsInOutline(const CppOutline& outline, const Api& api) {
  std::vector<InterfaceProblem> problems;
  if (!outline.name.empty() && outline.name != api.className) {
    problems.push_back({"class", fmt::format("Found `class {}`; did you mean `class {}`?",
                                             printableLine(outline.name), api.className)});
  }
  for (const auto& [method, member] : outline.members) {
    if (member.isPublic) continue;
    problems.push_back({keyOf(method), fmt::format("`{}` must be public.", member.declaration)});
  }
  return problems;
}

Command cppAdapterCommand(const CppOutline& outline, const BuildOptions& options, Cell& cell) {
  const Rubric& rubric = options.rubric;
  Command command{
      .arguments = {cell.folder() / kCppProgram,
                    namedExceptions(rubric.contract).empty() ? "0" : "1",
                    outline.qualifiedName == rubric.api.className ? "" : outline.qualifiedName,
                    rubric.rules().dictionaryForm() == DictionaryForm::List ? "1" : "0"}};
  std::ranges::copy(memberArguments(rubric.api, outline), std::back_inserter(command.arguments));
  const size_t megabytes = rubric.memoryMegabytes + kCppOverheadMegabytes;
  command.limits.addressSpaceMegabytes = options.thorough ? 0 : megabytes;
  command.limits.residentMegabytes = options.thorough ? megabytes + 256 : megabytes;
  command.limits.cpuSeconds *= options.thorough ? 5 : 1;
  // The adapter has handlers of its own, and a leak breaks no rule.
  command.environment = {
      "ASAN_OPTIONS=detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
      "quarantine_size_mb=16:malloc_context_size=0:alloc_dealloc_mismatch=0:"
      "new_delete_type_mismatch=0"};
  return command;
}

class CppToolchain : public Toolchain {
 public:
  explicit CppToolchain(const Sandbox& sandbox) : sandbox_(sandbox) {}

  Build make(const Submission& submission, const BuildOptions& options, Cell& cell) override {
    const Api& api = options.rubric.api;
    if (!options.rubric.rules().hasUsualShape()) {
      throw InputError(!api.isConsoleProgram
                           ? "this course's class cannot be graded in C++"
                           : "a console game is graded in Java, or in any language with --command");
    }
    const Gcc& gcc =
        compilers_.try_emplace(options.thorough, sandbox_, options.thorough).first->second;
    Api found = api;  // Intake may have found the class under a former name.
    found.className = submission.className;
    const CppOutline outline = outlineCpp(submission.sources, found);
    Build build{.problems = problemsInOutline(outline, api),
                .tools = {{"g++", gcc.version()}},
                .warnings = gcc.warnings(),
                .adapter = cppAdapterCommand(outline, options, cell),
                // Loading it can fail for its own reasons, such as a vast global array.
                .greetingRunsSubmission = true,
                .explainDeath = explainCppDeath};
    build.adapter.readable = installationOf(gcc.program());
    for (const auto& [method, member] : outline.members) build.declarations[method] = member.place;
    const double seconds = kCppCompileFactor * options.rubric.budgets.compile;
    compileCpp(gcc, submission, api, outline, cell, seconds, build);
    build.propose = [&gcc, submission, &api, outline, seconds](Cell& home) {
      return compileEditedCpp(gcc, submission, api, outline, home, seconds);
    };
    return build;
  }

  LayerReport examine() override {
    const Gcc gcc(sandbox_, false);
    return {"cpp", true, fmt::format("g++ {} at {}", gcc.version(), gcc.program().string()),
            join(gcc.warnings(), " ")};
  }

 private:
  const Sandbox& sandbox_;
  std::map<bool, Gcc> compilers_;  ///< Without and with AddressSanitizer.
};

}  // namespace

Language cppLanguage() {
  return {.name = "cpp",
          .abilities = {.quickReset = false},
          .makeToolchain = newToolchain<CppToolchain>};
}

}  // namespace hangjury
