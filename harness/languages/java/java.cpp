#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "harness/languages/api_description.h"
#include "harness/languages/java/java_compiler.h"
#include "harness/languages/java/test_compiler.h"
#include "harness/languages/language.h"
#include "harness/languages/wire.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// For a host with no newer JDK to try: the additions that students most often use.
std::string guessAtNewerJava(const std::string& errors, int release) {
  const std::pair<std::string_view, int> additions[] = {
      {"method getFirst()", 21},   {"method getLast()", 21},  {"method removeFirst()", 21},
      {"method removeLast()", 21}, {"method reversed()", 21}, {"method firstEntry()", 21},
      {"variable IO", 25}};
  for (const auto& [symbol, since] : additions) {
    if (release >= since || errors.find(fmt::format("symbol:   {}\n", symbol)) == errors.npos)
      continue;
    return fmt::format(" It was compiled for Java {}, and the {} may need Java {}.", release,
                       symbol, since);
  }
  return "";
}

class JavaToolchain : public Toolchain {
 public:
  explicit JavaToolchain(const Sandbox& sandbox) : sandbox_(sandbox), jdks_(sandbox) {}

  Build make(const Submission& submission, const BuildOptions& options, Cell& cell) override {
    const Rubric& rubric = options.rubric;
    const int release = rubric.usesInstalledJava ? jdks_.preferred().release : rubric.javaRelease;
    const Jdk& jdk = jdks_.forRelease(release);
    JavaCompiler& compiler = compilerOf(jdk);
    Command adapter = compiler.jvm().adapter(rubric.memoryMegabytes);
    compiler.start(rubric);  // First, since all else waits for it.
    cell.startEarly(adapter);
    const JavaWork work{submission, rubric, release};
    Build build = rubric.mends && submission.otherCourse.empty() ? compiler.buildAndRead(work, cell)
                                                                 : compiler.build(work, cell);
    if (!build.errors.empty() && build.readings.empty()) {
      const std::string blame = blameOnRelease(work, build);
      build.message += blame;
      if (!blame.empty()) {
        build.hint =
            "Use only what Java " + std::to_string(release) +
            " has. If the course allows a newer Java, its staff can set `[java] release` in the rubric.";
      }
    }
    build.compileTests = [&compiler, work](bool hasSlips) {
      return compileTests(compiler, work, hasSlips);
    };

    build.tools = {{"java", jdk.version}};
    std::ranges::copy(jdks_.warnings(), std::back_inserter(build.warnings));
    if (release != rubric.javaRelease) {
      build.warnings.push_back(fmt::format(
          "There is no rubric file, so the code is compiled for Java {}, the release of the "
          "installed JDK. A rubric file means Java {} unless it sets `release` under [java].",
          release, rubric.javaRelease));
    }
    build.propose = [&compiler, work](Cell& home) { return compiler.propose(work, home); };
    build.adapterLoadsCopy = true;
    build.linesTiedToSignatures = [&compiler, work] {
      return compiler.linesTiedToSignatures(work);
    };
    cell.write(kApiDescriptionFile, work.description());
    adapter.firstInput = wireLine(submission.assignment, {submission.className});
    build.adapter = std::move(adapter);
    return build;
  }

  LayerReport examine() override {
    const Jdk& jdk = jdks_.preferred();
    const Jvm cached(jdk, sandbox_);
    std::string detail = fmt::format("JDK {} at {}", jdk.version, jdk.home.string());
    if (const Jdk& newest = jdks_.newest(); newest.release > jdk.release) {
      const Jvm alsoCached(newest, sandbox_);
      detail += fmt::format(", and {} for newer releases", newest.version);
    }
    return {"java", true, detail, join(jdks_.warnings(), " ")};
  }

 private:
  JavaCompiler& compilerOf(const Jdk& jdk) {
    return compilers_.try_emplace(jdk.home, jdk, sandbox_).first->second;
  }

  /// A sentence if the code that failed is right in a newer Java, and otherwise nothing.
  std::string blameOnRelease(const JavaWork& work, const Build& failed) {
    const Jdk& newest = jdks_.newest();
    if (newest.release == work.release || !compilesOn(newest, work)) {
      return guessAtNewerJava(failed.errors, work.release);
    }
    return fmt::format(
        " It fails only because it is compiled for Java {}, {}: it compiles as Java {}.",
        work.release,
        work.rubric.usesInstalledJava ? "the release of the JDK in use" : "the rubric's release",
        newest.release);
  }

  bool compilesOn(const Jdk& jdk, const JavaWork& work) {
    try {
      Cell discarded(sandbox_);
      JavaCompiler& compiler = compilerOf(jdk);
      const bool built =
          compiler.build({work.submission, work.rubric, jdk.release}, discarded).built;
      if (compilers_.size() > 1) compiler.stop();  // There is memory for only one to stay warm.
      return built;
    } catch (const SandboxError&) {
      return false;  // A JDK that does not grade must not be able to spoil a verdict.
    }
  }

  const Sandbox& sandbox_;
  InstalledJdks jdks_;
  std::map<std::filesystem::path, JavaCompiler> compilers_;
};

}  // namespace

Language javaLanguage() {
  return {.name = "java",
          .hasStyle = true,
          .hasJunit = true,
          .makeToolchain = newToolchain<JavaToolchain>};
}

}  // namespace hangjury
