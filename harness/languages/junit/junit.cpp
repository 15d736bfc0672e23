#include "harness/languages/junit/junit.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>

#include "harness/languages/language.h"
#include "harness/languages/wire.h"
#include "harness/sandbox/cell.h"
#include "reference/support/disk.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles junitFiles();

namespace {

constexpr double kJunitStartSeconds = 20;
constexpr size_t kLongestTestMessage = 1000;

/// Speaks to TestRunner.java, and starts it again whenever a test has spoilt it.
class TestProcess {
 public:
  TestProcess(const CompiledTests& compiled, const TestSettings& settings,
              const Submission& submission, const Sandbox& sandbox)
      : compiled_(compiled), settings_(settings), submission_(submission), cell_(sandbox) {}

  Finding run(const TestMethod& test) {
    if (!process_) start();
    process_->send(wireLine("run", {test.className, test.name}));
    Finding finding = findingFor(test.check, Status::Pass);
    const double deadline = process_->clock() + settings_.seconds;
    LineReader::Stop why;
    while ((why = reader_->next(deadline)) == LineReader::Stop::None) {
      const std::vector<std::string> fields = splitFields(reader_->line());
      if (fields[0] == "done" && fields.size() == 3) {
        finding.cases = parseNumber<size_t>(fields[1]).value_or(0);
        if (fields[2] != "fit") stop();
        if (finding.cases > 0 || finding.status == Status::Fail) return finding;
        return findingFor(test.check, Status::Blocked,
                          "JUnit did not run this test, or one of its assumptions did not hold.");
      }
      readRemark(fields, finding);
    }
    finding = findingFor(test.check, Status::Fail,
                         why == LineReader::Stop::Ended
                             ? "The test ended the whole program: it " + process_->ending() + "."
                             : fmt::format("The test did not end within {} s.", settings_.seconds));
    finding.cases = 1;
    stop();
    return finding;
  }

 private:
  void start() {
    cell_.clear();
    for (const auto& [path, bytes] : settings_.data.files) cell_.write(path, bytes);
    for (const auto& [name, bytes] : compiled_.classes) {
      cell_.write(fmt::format("{}/{}.class", kTestClassFolder, replaceAll(name, ".", "/")), bytes);
    }
    process_ = cell_.start(compiled_.runner);
    reader_.emplace(*process_);
    if (reader_->next(kJunitStartSeconds) != LineReader::Stop::None) {
      throw SandboxError("JUnit did not start:\n" + quotedOutput(process_->output()));
    }
  }

  void stop() {
    reader_.reset();
    process_.reset();
  }

  void readRemark(const std::vector<std::string>& fields, Finding& finding) const {
    if (fields[0] == "failed" && fields.size() == 2) {
      finding.status = Status::Fail;
      finding.message = shortened(printable(fields[1]), kLongestTestMessage);
    } else if (fields[0] == "frame" && fields.size() == 3 && finding.locations.empty()) {
      const std::string path = pathAsHandedIn(submission_, fields[1]);
      const auto source = std::ranges::find(submission_.sources, path, &SourceFile::path);
      if (source != submission_.sources.end() && !source->standIn) {
        finding.locations.push_back({path, parseNumber<int>(fields[2]).value_or(0), "",
                                     "the test got as far as this line"});
      }
    }
  }

  const CompiledTests& compiled_;
  const TestSettings& settings_;
  const Submission& submission_;
  Cell cell_;
  std::unique_ptr<Process> process_;
  std::optional<LineReader> reader_;
};

}  // namespace

CourseFile testRunnerSource() {
  return {"TestRunner.java", std::string(embedded(junitFiles(), "TestRunner.java"))};
}

std::vector<std::filesystem::path> junitJars() {
  std::vector<std::filesystem::path> jars;
  const char* folder = std::getenv("HANGJURY_JUNIT");
  if (folder != nullptr) {
    jars = filesAt(std::filesystem::absolute(folder));
    std::erase_if(jars, [](const auto& file) { return file.extension() != ".jar"; });
  } else {
    // Their manifests name the other jars that they need.
    for (const char* part : {"jupiter-engine", "jupiter-params", "platform-launcher"}) {
      jars.emplace_back(fmt::format("/usr/share/java/junit-{}.jar", part));
    }
  }
  if (jars.empty() || !std::ranges::all_of(jars, [](const auto& jar) { return exists(jar); })) {
    throw InputError(fmt::format(
        "the rubric has [tests], but JUnit 5 is not in {}. Install it (apt-get install junit5), or "
        "set HANGJURY_JUNIT to a folder that holds its jars.",
        folder != nullptr ? folder : "/usr/share/java"));
  }
  return jars;
}

std::vector<Finding> runTests(std::span<const TestMethod> tests, const CompiledTests& compiled,
                              const TestSettings& settings, const Submission& submission,
                              const Sandbox& sandbox) {
  std::vector<Finding> findings;
  if (tests.empty()) return findings;
  TestProcess process(compiled, settings, submission, sandbox);
  for (const TestMethod& test : tests) {
    const auto error = compiled.errors.find(test.file);
    if (error == compiled.errors.end()) {
      findings.push_back(process.run(test));
      continue;
    }
    findings.push_back(findingFor(
        test.check, Status::Blocked,
        fmt::format("This test could not be run, because {} does not compile with this code.",
                    printableLine(test.file))));
    findings.back().detail = error->second;
  }
  return findings;
}

}  // namespace hangjury
