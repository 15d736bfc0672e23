#include <fmt/format.h>

#include <cstdlib>

#include "harness/languages/api_description.h"
#include "harness/languages/installation.h"
#include "harness/languages/language.h"
#include "harness/languages/wire.h"
#include "reference/support/embedded.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles pythonAdapterFiles();

namespace {

constexpr size_t kMostPythonErrors = 5;

constexpr double kPythonStartSeconds = 5;

/// The interpreter that grades, and a warning if it is not the one on PATH.
struct Python : PythonInstallation {
  explicit Python(const Sandbox& sandbox) {
    warnings = adoptProgram("python3", "install Python 3.8 or newer (apt-get install python3)",
                            [&](const auto& launcher) { adopt(launcher, sandbox); });
  }

  std::vector<std::string> warnings;

 private:
  void adopt(const std::filesystem::path& launcher, const Sandbox& sandbox) {
    auto found = pythonBehind(launcher);
    if (!found) throw SandboxError("it does not start Python 3");
    program = std::move(found->program);
    readable = std::move(found->readable);
    if (!sandbox.canReach(program)) {
      throw SandboxError("other users cannot read " + program.string());
    }
    if (isSystemPath(program)) return;
    Cell cell(sandbox);
    const auto trial = cell.start(
        {.arguments =
             {program, "-B", "-s", "-c",
              "import math, sys; sys.exit(sys.hexversion < 0x3080000 and 'older than 3.8')"},
         .readable = readable});
    if (trial->wait(kPythonStartSeconds) != Process::Event::Ended || trial->exitStatus() != 0) {
      throw SandboxError(fmt::format("{} failed: {}", program.string(), trial->output()));
    }
  }
};

/// Takes in `error FILE LINE COLUMN TEXT`, and shows it as Python would.
void readPythonError(const std::vector<std::string>& fields, const Submission& submission,
                     Build& build) {
  const auto source = std::ranges::find(submission.sources, fields[1], &SourceFile::name);
  if (source == submission.sources.end() || build.errorLocations.size() == kMostPythonErrors)
    return;
  const int line = std::atoi(fields[2].c_str());
  const size_t column = std::strtoul(fields[3].c_str(), nullptr, 10);
  const std::string message = shortened(printableLine(fields[4]), 600);
  const std::vector<std::string> lines = splitLines(source->text);
  build.errors += fmt::format("{}File \"{}\"", build.errors.empty() ? "" : "\n", source->path);
  if (line >= 1 && static_cast<size_t>(line) <= lines.size()) {
    const std::string shown = shortened(printable(replaceAll(lines[line - 1], "\t", " ")), 200);
    build.errors += fmt::format(", line {}\n{}", line, shown);
    if (column >= 1 && column <= shown.size() + 1)
      build.errors += fmt::format("\n{:>{}}", '^', column);
  }
  build.errors += "\n" + message;
  build.errorLocations.push_back({source->path, line, "", message});
}

std::string describePythonApi(const Submission& submission, Rules rules) {
  for (Member& member : rules.api.members) {
    if (member.result.empty()) member.name = "__init__";
  }
  return describeApi(rules, namesIn(submission), submission.className);
}

/// The adapter lists the edits, and makes the copy that holds them as it loads the work.
Proposals readProposals(Process& process) {
  Proposals proposals{.environment = {"HANGJURY_EDITS=1"}};
  LineReader reader(process);
  while (reader.next(kPythonStartSeconds) == LineReader::Stop::None) {
    const std::vector<std::string> fields = splitFields(reader.line());
    if (fields[0] == "done") return proposals;
    proposals.edits.push_back({fields.at(1), fields.at(2), std::stoi(fields.at(3)), fields.at(4)});
  }
  return {.fault = "Python could not list the edits: " + quotedOutput(process.output())};
}

class PythonToolchain : public Toolchain {
 public:
  explicit PythonToolchain(const Sandbox& sandbox) : python_(sandbox) {}

  Build make(const Submission& submission, const BuildOptions& options, Cell& cell) override {
    for (const EmbeddedFile& file : pythonAdapterFiles()) cell.write(file.name, file.bytes);
    for (const SourceFile& source : submission.sources) {
      cell.write("submission/" + source.name, source.text);
    }
    const Rubric& rubric = options.rubric;
    cell.write(kApiDescriptionFile, describePythonApi(submission, rubric.rules()));
    Build build{.warnings = python_.warnings,
                .adapter = command("serve", submission, rubric),
                .greetingRunsSubmission = true};
    check(*cell.start(command("check", submission, rubric)), submission, rubric.budgets.compile,
          build);
    build.propose = [listing = command("edits", submission, rubric)](Cell& home) {
      return readProposals(*home.start(listing));
    };
    return build;
  }

  LayerReport examine() override {
    return {"python", true, python_.program, join(python_.warnings, " ")};
  }

 private:
  /// The sandbox's clean environment does the work of -I, which would ignore the hash seed.
  Command command(const std::string& mode, const Submission& submission,
                  const Rubric& rubric) const {
    Command command{.arguments = {python_.program, "-B", "-s", "-Wignore", "-Xutf8", "-m",
                                  "hangjury_adapter", mode},
                    .environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"},
                    .readable = python_.readable};
    for (const SourceFile& source : submission.sources) command.arguments.push_back(source.name);
    // Python's objects are larger than Java's, and the interpreter is counted as well.
    const size_t megabytes = 2 * rubric.memoryMegabytes + 192;
    command.limits = {
        .addressSpaceMegabytes = megabytes, .residentMegabytes = megabytes, .cpuSeconds = 0};
    return command;
  }

  /// Reads the replies of hangjury_adapter/build.py.
  void check(Process& process, const Submission& submission, double seconds, Build& build) const {
    LineReader reader(process);
    LineReader::Stop stop = LineReader::Stop::None;
    while ((stop = reader.next(seconds)) == LineReader::Stop::None) {
      const std::vector<std::string> fields = splitFields(reader.line());
      if (fields[0] == "error" && fields.size() == 5) readPythonError(fields, submission, build);
      if (fields.size() != 2) continue;
      if (fields[0] == "version") build.tools.emplace("python", printableLine(fields[1]));
      if (fields[0] != "done") continue;
      build.built = fields[1] == "built";
      if (!build.built) {
        build.message =
            fields[1] == "syntax"
                ? "The code has a syntax error."
                : "Running the file does not define the class. Start with the first error.";
        build.message += fmt::format(" It was read by Python {}.", build.tools["python"]);
      }
      return;
    }
    if (build.tools.empty() && stop == LineReader::Stop::Ended) {
      throw SandboxError(fmt::format("{}, which must be Python 3.8 or newer, {}:\n{}",
                                     python_.program.string(), process.ending(),
                                     quotedOutput(process.output())));
    }
    build.message = fmt::format(
        "Python {} while it loaded the file. Look at the code that is outside all methods.",
        stop == LineReader::Stop::Ended ? process.ending()
                                        : fmt::format("ran out of time ({} s)", seconds));
  }

  Python python_;
};

}  // namespace

Language pythonLanguage() {
  return {.name = "python",
          .abilities = {.order = false, .sharesLetters = true},
          .makeToolchain = newToolchain<PythonToolchain>};
}

}  // namespace hangjury
