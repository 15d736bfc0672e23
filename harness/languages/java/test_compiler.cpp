#include "harness/languages/java/test_compiler.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "harness/languages/api_description.h"
#include "harness/languages/junit/jars.h"
#include "harness/languages/wire.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles junitFiles();

namespace {

/// What JUnit itself needs, on top of the heap that the rubric grants.
constexpr int kJunitMegabytes = 32;
/// The size of the tests is no fault of the work's.
constexpr int kBudgetsForTests = 5;
constexpr const char* kTestClassFolder = ".classes";
constexpr const char* kTestRunnerFile = "hangjury/junit/TestRunner.java";

/// Compiles tests for one submission, together with TestRunner.java.
class TestCompiler {
 public:
  TestCompiler(JavaCompiler& compiler, const JavaWork& work)
      : compiler_(compiler), work_(work), jars_(junitJarsIn(compiler.sandbox())) {}

  /// `order` is the last line of the request. Replies other than classes go to `read`.
  bool compile(const std::vector<CourseFile>& tests, const std::string& order,
               CompiledTests& compiled, const ReplyReader& read) {
    const auto readAny = [&](const std::vector<std::string>& fields) {
      if (fields[0] == "error" && fields.at(1) == kTestRunnerFile) {
        throw SandboxError("JUnit 5 cannot be used: " + printable(fields.at(4)));
      }
      if (fields[0] != "class") return read(fields);
      const std::string name = replaceAll(fields.at(1), ".", "/");
      compiled.files[fmt::format("{}/{}.class", kTestClassFolder, name)] = fields.at(2);
    };
    const std::optional<bool> built =
        compiler_.ask(work_, requestFor(tests) + order, readAny, kBudgetsForTests);
    if (!built) throw SandboxError("the compiler ran out of time or memory on the course's tests");
    compiled.files[std::string(kApiDescriptionFile)] = work_.description();
    compiled.runner = runner();
    return *built;
  }

  CompiledTests compileWhatFits(bool bridged) {
    const std::string order =
        work_.order("tests", {work_.submission.className, bridged ? "1" : "0"});
    CompiledTests compiled;
    std::vector<CourseFile> tests = work_.rubric.tests.sources.files;
    std::map<std::string, std::string> errors;
    const auto read = [&](const std::vector<std::string>& fields) {
      // The summary leaves out the test's own line, which may be a secret.
      errors.emplace(fields.at(1), shortened(printable(fields.at(4)), 600));
    };
    while (!tests.empty() && !compile(tests, order, compiled, read)) {
      const auto hasError = [&](const CourseFile& test) { return errors.contains(test.path); };
      const bool isElsewhere = std::ranges::none_of(tests, hasError);
      for (const CourseFile& test : tests) {
        if (hasError(test)) compiled.errors[test.path] = errors[test.path];
        if (isElsewhere) compiled.errors[test.path] = errors.begin()->second;
      }
      std::erase_if(tests, [&](const auto& test) { return compiled.errors.contains(test.path); });
      errors.clear();
    }
    return compiled;
  }

 private:
  /// With the supplied files that only the tests use.
  std::string requestFor(const std::vector<CourseFile>& tests) const {
    std::string request = wireLine("library", {compiler_.jvm().jar()});
    for (const std::filesystem::path& jar : jars_) request += wireLine("library", {jar});
    for (const auto& [path, text] : work_.rubric.api.supplied) {
      const auto isIt = [name = std::filesystem::path(path).filename()](const SourceFile& source) {
        return std::filesystem::path(source.name).filename() == name;
      };
      if (path.ends_with(".java") && std::ranges::none_of(work_.submission.sources, isIt)) {
        request += sourceRequest(path, path, text);
      }
    }
    for (const auto& [path, text] : tests) request += wireLine("test", {path, text});
    return request + wireLine("test", {kTestRunnerFile,
                                       std::string(embedded(junitFiles(), "TestRunner.java"))});
  }

  Command runner() const {
    std::vector<std::filesystem::path> classPath = jars_;
    classPath.insert(classPath.end(), {kTestClassFolder, "."});  // The data are resources too.
    Command command =
        compiler_.jvm().commandWith(classPath, {"hangjury.junit.TestRunner", kTestClassFolder},
                                    {work_.rubric.memoryMegabytes + kJunitMegabytes});
    std::ranges::copy(jars_, std::back_inserter(command.readable));
    return command;
  }

  JavaCompiler& compiler_;
  const JavaWork& work_;
  std::vector<std::filesystem::path> jars_;
};

}  // namespace

TestOutline outlineTests(const Rubric& rubric, const Sandbox& sandbox) {
  JavaCompiler compiler(InstalledJdks(sandbox).forRelease(rubric.javaRelease), sandbox);
  const JavaWork none{{}, rubric, rubric.javaRelease};
  TestOutline outline;
  const auto read = [&](const std::vector<std::string>& fields) {
    if (fields[0] == "error") {
      throw InputError("the course's tests do not compile:\n" +
                       shortened(printable(fields.at(3)), 1000));
    }
    outline.methods.push_back({{}, fields.at(3), fields.at(1), fields.at(2)});
  };
  TestCompiler(compiler, none)
      .compile(rubric.tests.sources.files, none.order("outline"), outline.compiled, read);
  return outline;
}

CompiledTests compileTests(JavaCompiler& compiler, const JavaWork& work, bool hasSlips) {
  TestCompiler tests(compiler, work);
  CompiledTests direct = tests.compileWhatFits(false);
  if (direct.errors.empty() || !hasSlips) return direct;
  CompiledTests bridged = tests.compileWhatFits(true);
  return bridged.errors.size() < direct.errors.size() ? bridged : direct;
}

}  // namespace hangjury
