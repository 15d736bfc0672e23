#include "harness/languages/java/java.h"

#include <fmt/format.h>

#include "harness/languages/java/jvm.h"
#include "harness/languages/wire.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// With room for all that one compilation makes, so that little of it is ever copied.
constexpr JavaHeap kCompilerHeap{.whole = 208, .young = 32};
constexpr size_t kMostErrorBytes = 20'000;
constexpr size_t kMostErrorLocations = 20;

std::string compileRequest(const Submission& submission, const Rubric& rubric) {
  std::string request;
  for (const SourceFile& source : submission.sources) {
    request += sourceRequest(source.name, source.path, source.text);
  }
  const StyleSettings& style = rubric.style;
  request += fmt::format("compile {} {} {:d} {:d} {:d}", rubric.javaRelease, style.maxMethodLines,
                         style.countBlankLines, style.countCommentLines, style.countBraceLines);
  for (const std::string& feature : style.forbidden) appendField(request, feature);
  return request + '\n';
}

/// Takes in one of the compile server's replies (see CompileServer.java).
void readCompilerReply(const std::vector<std::string>& fields, Build& build, Cell& cell) {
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
    const std::map<std::string_view, Method> methods{
        {"pattern", Method::Pattern},         {"words", Method::Words},
        {"guessesLeft", Method::GuessesLeft}, {"guesses", Method::Guesses},
        {"<init>", Method::Construct},        {"record", Method::Record}};
    if (const auto method = methods.find(fields.at(1)); method != methods.end()) {
      build.declarations.insert({method->second, {fields.at(2), std::stoi(fields.at(3))}});
    }
  } else if (verb == "error" && build.errors.size() < kMostErrorBytes) {
    build.errors += (build.errors.empty() ? "" : "\n") + shortened(printable(fields.at(3)), 4000);
    if (!fields.at(1).empty() && build.errorLocations.size() < kMostErrorLocations) {
      build.errorLocations.push_back(
          {fields.at(1), std::stoi(fields.at(2)), "", split(fields.at(4), '\n')[0]});
    }
  }
}

class JavaToolchain : public Toolchain {
 public:
  explicit JavaToolchain(const Sandbox& sandbox) : jvm_(sandbox), compilerCell_(sandbox) {}

  Build build(const Submission& submission, const BuildOptions& options, Cell& cell) override {
    const Rubric& rubric = options.rubric;
    if (rubric.javaRelease > jvm_.feature()) {
      throw InputError(fmt::format("the rubric asks for Java {}, but the JDK at {} is {}",
                                   rubric.javaRelease, jvm_.home().string(), jvm_.version()));
    }
    Build build{.style = std::vector<StyleViolation>(), .tools = {{"java", jvm_.version()}}};
    const bool wasWarm = compiler_ != nullptr;
    bool finished = compile(submission, rubric, build, cell);
    // What earlier submissions left in the compiler must not count against this one.
    if (!finished && wasWarm) {
      build = {.style = std::vector<StyleViolation>(), .tools = build.tools};
      finished = compile(submission, rubric, build, cell);
    }
    if (!options.keepWarm) compiler_.reset();
    if (!finished) {
      build.message = fmt::format(
          "The compiler ran out of time ({} s) or memory on this source. Look for a huge or deeply "
          "nested expression or type.",
          rubric.budgets.compile);
    }
    build.adapter = jvm_.command({submission.assignment, submission.className,
                                  rubric.listConstructorAllowed ? "true" : "false"},
                                 {rubric.memoryMegabytes});
    return build;
  }

 private:
  /// Returns whether the compiler came to a verdict; if not, it has been stopped.
  bool compile(const Submission& submission, const Rubric& rubric, Build& build, Cell& cell) {
    std::unique_ptr<Process> compiler = std::move(compiler_);
    if (!compiler) compiler = compilerCell_.start(jvm_.command({"compile"}, kCompilerHeap));
    compiler->replies().clear();
    compiler->send(compileRequest(submission, rubric));
    LineReader reader(*compiler);
    const double deadline = compiler->clock() + rubric.budgets.compile;
    while (reader.next(deadline) == LineReader::Stop::None) {
      const std::vector<std::string> fields = splitFields(reader.line());
      if (fields[0] != "done") {
        readCompilerReply(fields, build, cell);
        continue;
      }
      if (fields.at(1) == "overwhelmed") return false;
      build.built = fields[1] == "built";
      if (!build.built) build.message = "The code does not compile. Start with the first error.";
      compiler_ = std::move(compiler);
      return true;
    }
    if (compiler->exitStatus()) {
      throw SandboxError(fmt::format("the Java compiler {}:\n{}", compiler->ending(),
                                     quotedOutput(compiler->output())));
    }
    return false;
  }

  Jvm jvm_;
  Cell compilerCell_;
  std::unique_ptr<Process> compiler_;
};

LayerReport examineJava(const Sandbox& sandbox) {
  try {
    const Jvm jvm(sandbox);
    return {"java", true, fmt::format("JDK {} at {}", jvm.version(), jvm.home().string())};
  } catch (const SandboxError& error) {
    return {"java", false, "Java submissions cannot be graded", error.what()};
  }
}

}  // namespace

Language javaLanguage() {
  return {.name = "java",
          .hasStyle = true,
          .makeToolchain = [](const Sandbox& sandbox) -> std::unique_ptr<Toolchain> {
            return std::make_unique<JavaToolchain>(sandbox);
          },
          .examine = examineJava};
}

}  // namespace hangjury
