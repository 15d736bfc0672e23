#include "harness/languages/java/java.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "harness/languages/api_description.h"
#include "harness/languages/java/jvm.h"
#include "harness/languages/java/locating.h"
#include "harness/languages/wire.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// What JUnit itself needs, on top of the heap that the rubric grants.
constexpr int kJunitMegabytes = 32;
/// Mending counts its own effort. This only keeps a slow host from cutting it short.
constexpr int kBudgetsForMending = 2;
constexpr size_t kMostErrorBytes = 20'000;
constexpr size_t kMostErrorLocations = 20;

std::string describeJavaApi(const Submission& submission, const Rubric& rubric) {
  return describeApi(rubric.rules(), namesIn(submission), rubric.listConstructorAllowed);
}

bool haveOneName(const std::filesystem::path& one, const std::filesystem::path& other) {
  return one.filename() == other.filename();
}

/// Whether the course wrote this file, be it ours or the student's copy of it.
bool isSupplied(const std::string& path, const Submission& submission, const Api& api) {
  const auto source = std::ranges::find(submission.sources, path, &SourceFile::path);
  if (source == submission.sources.end() || source == submission.sources.begin()) return false;
  return source->standIn || std::ranges::any_of(api.supplied, [&](const CourseFile& file) {
           return haveOneName(file.path, source->name);
         });
}

/// How every request starts.
std::string sourcesRequest(const Submission& submission, const Rubric& rubric) {
  std::string request = describeJavaApi(submission, rubric);
  for (const SourceFile& source : submission.sources) {
    request += sourceRequest(source.name, source.path, source.text);
  }
  return request;
}

/// `more` are further lines of the request.
std::string compileRequest(const Submission& submission, const Rubric& rubric, int release,
                           const std::string& more = "") {
  std::string request = sourcesRequest(submission, rubric) + more;
  const StyleSettings& style = rubric.style;
  request += fmt::format("compile {} {} {:d} {:d} {:d}", release, style.maxMethodLines,
                         style.countBlankLines, style.countCommentLines, style.countBraceLines);
  for (const std::string& feature : style.forbidden) appendField(request, feature);
  return request + '\n';
}

/// Takes in one of the compile server's replies (see CompileServer.java).
void readCompilerReply(const std::vector<std::string>& fields, const Api& api, Build& build,
                       Cell& cell) {
  const std::string& verb = fields.at(0);
  if (verb == "class") {
    cell.write("classes/" + fields.at(1) + ".class", fields.at(2));
  } else if (verb == "violation") {
    build.style->push_back(
        {fields.at(1), {fields.at(2), std::stoi(fields.at(3)), "", fields.at(4)}});
  } else if (verb == "unknown") {
    build.warnings.push_back(fmt::format(
        "The rubric forbids \"{}\", but no such type or method was found. Is it misspelt? A "
        "nested type goes with its outer one, as in Map.Entry.",
        printableLine(fields.at(1))));
  } else if (verb == "declares") {
    for (const Member& member : api.members) {
      const std::optional<Method> method = methodWithKey(member.role);
      if (method && fields.at(1) == (member.result.empty() ? "<init>" : member.name)) {
        build.declarations.insert({*method, {fields.at(2), std::stoi(fields.at(3))}});
      }
    }
  } else if (verb == "hint") {
    build.hint = shortened(printableLine(fields.at(1)), 600);
  } else if (verb == "error" && build.errors.size() < kMostErrorBytes) {
    build.errors += (build.errors.empty() ? "" : "\n") + shortened(printable(fields.at(3)), 4000);
    if (!fields.at(1).empty() && build.errorLocations.size() < kMostErrorLocations) {
      build.errorLocations.push_back(
          {fields.at(1), std::stoi(fields.at(2)), "", split(fields.at(4), '\n')[0]});
    }
  }
}

/// The lines that add the tests to a request, and the supplied files that only they use.
std::string testsRequest(const std::vector<CourseFile>& tests, const Submission& submission,
                         const Api& api, const std::vector<std::filesystem::path>& jars) {
  std::string request;
  for (const std::filesystem::path& jar : jars) {
    request += wireLine("library", {jar.string()});
  }
  for (const CourseFile& file : api.supplied) {
    const bool isThere = std::ranges::any_of(submission.sources, [&](const SourceFile& source) {
      return haveOneName(source.name, file.path);
    });
    if (!isThere && file.path.ends_with(".java")) {
      request += sourceRequest(file.path, file.path, file.text);
    }
  }
  for (const auto& [path, text] : tests) request += sourceRequest(path, path, text);
  return request;
}

/// One JDK's compile server, which stays warm from one submission to the next.
class JavaCompiler {
 public:
  JavaCompiler(const Jdk& jdk, const Sandbox& sandbox)
      : jvm_(jdk, sandbox), compilerCell_(sandbox) {}

  const Jvm& jvm() const { return jvm_; }

  Build build(const Submission& submission, const Rubric& rubric, int release, Cell& cell) {
    // What earlier submissions left in the compiler must not count against this one.
    for (int attempts = compiler_ && hasCompiled_ ? 2 : 1; attempts > 0; --attempts) {
      Build build{.style = std::vector<StyleViolation>()};
      const std::optional<bool> built =
          compile(compileRequest(submission, rubric, release), rubric, [&](const auto& fields) {
            doubtsNames_ = doubtsNames_ || fields[0] == "doubt";
            readCompilerReply(fields, rubric.api, build, cell);
          });
      if (!built) continue;
      build.built = *built;
      if (!build.built) build.message = "The code does not compile. Start with the first error.";
      return build;
    }
    return {.message = fmt::format(
                "The compiler ran out of time ({} s) or memory on this source. Look for a huge or "
                "deeply nested expression or type.",
                rubric.budgets.compile)};
  }

  /// Like `build`, but builds a mended copy if the work has only slips (see mend/Mender.java).
  Build buildMending(const Submission& submission, const Rubric& rubric, int release, Cell& cell) {
    doubtsNames_ = false;
    Build asItIs = build(submission, rubric, release, cell);
    if (asItIs.errors.empty() && !(asItIs.built && doubtsNames_)) return asItIs;

    std::string request = sourcesRequest(submission, rubric) + fmt::format("mend {}", release);
    appendField(request, submission.className);
    Submission copy = submission;
    std::vector<Mend> mends;
    size_t next = 0;
    const auto read = [&](const std::vector<std::string>& fields) {
      const auto shown = [&](size_t i) { return shortened(printableLine(fields.at(i)), 400); };
      if (fields[0] == "slip") {
        mends.push_back(
            {fields.at(1), fields.at(2), std::stoi(fields.at(3)), shown(4), shown(5), shown(6)});
      } else if (fields[0] == "mended") {
        copy.sources.at(next).name = fields.at(1);
        copy.sources.at(next++).text = fields.at(2);
      } else if (fields[0] == "named") {
        copy.className = fields.at(1);
      }
    };
    if (!compile(request + '\n', rubric, read, kBudgetsForMending).value_or(false)) return asItIs;
    Build mended = build(copy, rubric, release, cell);
    if (!mended.built) return asItIs;
    mended.mended = std::move(copy);
    mended.mends = std::move(mends);
    return mended;
  }

  /// Leaves out the files that do not compile with this submission, until the rest do.
  CompiledTests buildTests(const Submission& submission, const Rubric& rubric, int release) {
    std::vector<std::filesystem::path> jars = junitJars();
    CompiledTests tests;
    jars.emplace_back(kTestClassFolder);
    tests.runner =
        jvm_.commandWith(jars, {std::string(kTestRunnerClass), std::string(kTestClassFolder)},
                         {rubric.memoryMegabytes + kJunitMegabytes});
    jars.back() = jvm_.jar();
    std::ranges::copy(jars, std::back_inserter(tests.runner.readable));

    const CourseFile runner = testRunnerSource();
    std::vector<CourseFile> files = rubric.tests.sources.files;
    std::string firstError;
    const auto read = [&](const std::vector<std::string>& fields) {
      if (fields[0] == "class") tests.classes[fields.at(1)] = fields.at(2);
      if (fields[0] != "error") return;
      // The summary leaves out the test's own line, which may be a secret.
      const std::string error = shortened(printable(fields.at(4)), 600);
      if (fields[1] == runner.path) throw SandboxError("JUnit 5 cannot be used: " + error);
      tests.errors.emplace(fields[1], error);
      if (firstError.empty()) firstError = error;
    };
    const auto failed = [&](const CourseFile& file) { return tests.errors.contains(file.path); };
    while (!files.empty()) {
      const std::string more = testsRequest(files, submission, rubric.api, jars) +
                               sourceRequest(runner.path, runner.path, runner.text);
      const std::optional<bool> built =
          compile(compileRequest(submission, rubric, release, more), rubric, read);
      if (!built)
        throw SandboxError("the compiler ran out of time or memory on the course's tests");
      if (*built) break;
      if (std::erase_if(files, failed) > 0) continue;
      // The error is in no test, as when one of the student's classes has a test's name.
      for (const CourseFile& file : std::exchange(files, {})) tests.errors[file.path] = firstError;
    }
    return tests;
  }

  /// For questions about a submission once it has been judged.
  AskCompiler askAbout(const Submission& submission, const Rubric& rubric) {
    return [this, &rubric, submission](const std::string& request, const auto& read) {
      return compile(sourcesRequest(submission, rubric) + request, rubric, read).value_or(false);
    };
  }

  /// Starts the server, unless it is running.
  void start(const Rubric& rubric) {
    if (compiler_) return;
    Command command = jvm_.compiler();
    if (!rubric.tests.sources.files.empty()) {
      std::ranges::copy(junitJars(), std::back_inserter(command.readable));
    }
    compiler_ = compilerCell_.start(command);
    hasCompiled_ = false;
  }

  void stop() { compiler_.reset(); }

 private:
  /// Whether the sources compile. If the compiler came to no verdict, it has been stopped.
  std::optional<bool> compile(const std::string& request, const Rubric& rubric,
                              const std::function<void(const std::vector<std::string>&)>& read,
                              int budgets = 1) {
    start(rubric);
    std::unique_ptr<Process> compiler = std::move(compiler_);
    compiler->replies().clear();
    compiler->send(request);
    LineReader reader(*compiler);
    const double deadline = compiler->clock() + budgets * rubric.budgets.compile;
    while (reader.next(deadline) == LineReader::Stop::None) {
      const std::vector<std::string> fields = splitFields(reader.line());
      if (fields[0] != "done") {
        read(fields);
        continue;
      }
      if (fields.at(1) == "overwhelmed") return std::nullopt;
      compiler_ = std::move(compiler);
      hasCompiled_ = true;
      return fields[1] == "built";
    }
    if (compiler->exitStatus()) {
      throw SandboxError(fmt::format("the Java compiler {}:\n{}", compiler->ending(),
                                     quotedOutput(compiler->output())));
    }
    return std::nullopt;
  }

  Jvm jvm_;
  Cell compilerCell_;
  std::unique_ptr<Process> compiler_;
  bool hasCompiled_ = false;  ///< Whether this process has.
  bool doubtsNames_ = false;  ///< Whether the server has said that a name may be wrong.
};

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
    Build build = rubric.mends && submission.otherCourse.empty()
                      ? compiler.buildMending(submission, rubric, release, cell)
                      : compiler.build(submission, rubric, release, cell);
    const Submission& built = build.mended ? *build.mended : submission;
    if (!build.errors.empty()) build.message += blameOnRelease(submission, rubric, release, build);
    if (build.built && !rubric.tests.sources.files.empty()) {
      build.tests = compiler.buildTests(built, rubric, release);
    }

    if (build.style) {
      std::erase_if(*build.style, [&](const StyleViolation& violation) {
        return isSupplied(violation.location.file, submission, rubric.api);
      });
    }
    build.tools = {{"java", jdk.version}};
    std::ranges::copy(jdks_.warnings(), std::back_inserter(build.warnings));
    if (release != rubric.javaRelease) {
      build.warnings.push_back(fmt::format(
          "There is no rubric file, so the code is compiled for Java {}, the release of the "
          "installed JDK. A rubric file means Java {} unless it sets `release` under [java].",
          release, rubric.javaRelease));
    }
    offerLocating(build, release, built.className, compiler.askAbout(built, rubric));
    cell.write(kApiDescriptionFile, describeJavaApi(built, rubric));
    adapter.firstInput = wireLine(built.assignment, {built.className});
    build.adapter = std::move(adapter);
    return build;
  }

 private:
  JavaCompiler& compilerOf(const Jdk& jdk) {
    return compilers_.try_emplace(jdk.home, jdk, sandbox_).first->second;
  }

  /// A sentence if the code that failed is right in a newer Java, and otherwise nothing.
  std::string blameOnRelease(const Submission& submission, const Rubric& rubric, int release,
                             const Build& failed) {
    const Jdk& newest = jdks_.newest();
    if (newest.release == release || !compilesOn(newest, submission, rubric)) {
      return guessAtNewerJava(failed.errors, release);
    }
    return fmt::format(
        " It fails only because it is compiled for Java {}, {}: it compiles as Java {}.", release,
        rubric.usesInstalledJava ? "the release of the JDK in use" : "the rubric's release",
        newest.release);
  }

  bool compilesOn(const Jdk& jdk, const Submission& submission, const Rubric& rubric) {
    try {
      Cell discarded(sandbox_);
      JavaCompiler& compiler = compilerOf(jdk);
      const bool built = compiler.build(submission, rubric, jdk.release, discarded).built;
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

LayerReport examineJava(const Sandbox& sandbox) {
  try {
    const InstalledJdks jdks(sandbox);
    const Jdk& jdk = jdks.preferred();
    const Jvm cached(jdk, sandbox);
    std::string detail = fmt::format("JDK {} at {}", jdk.version, jdk.home.string());
    if (const Jdk& newest = jdks.newest(); newest.release > jdk.release) {
      const Jvm alsoCached(newest, sandbox);
      detail += fmt::format(", and {} for newer releases", newest.version);
    }
    return {"java", true, detail, join(jdks.warnings(), " ")};
  } catch (const SandboxError& error) {
    return {"java", false, "Java submissions cannot be graded", error.what()};
  }
}

}  // namespace

Language javaLanguage() {
  return {.name = "java",
          .hasStyle = true,
          .hasJunit = true,
          .makeToolchain = [](const Sandbox& sandbox) -> std::unique_ptr<Toolchain> {
            return std::make_unique<JavaToolchain>(sandbox);
          },
          .examine = examineJava};
}

}  // namespace hangjury
