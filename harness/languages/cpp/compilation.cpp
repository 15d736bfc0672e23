#include "harness/languages/cpp/compilation.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/languages/cpp/binding_source.h"
#include "harness/languages/cpp/diagnostics.h"
#include "harness/languages/cpp/edited_copy.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr std::string_view kBindingFile = ".hangjury/bound.cpp";

/// The file that brings in the class, and its members' bodies too if they stand apart.
const SourceFile& unitOfClass(const std::vector<SourceFile>& sources) {
  const bool hasBody = sources[0].included && sources.size() > 1 && !sources[1].included;
  return sources[hasBody ? 1 : 0];
}

class CppCompilation {
 public:
  CppCompilation(const Gcc& gcc, const Submission& submission, const Api& api,
                 const CppOutline& outline, Cell& cell, double seconds, Build& build)
      : gcc_(gcc),
        submission_(submission),
        api_(api),
        outline_(outline),
        unit_(unitOfClass(submission.sources)),
        cell_(cell),
        secondsLeft_(seconds),
        build_(build) {}

  bool run() {
    for (const SourceFile& source : submission_.sources) cell_.write(source.name, source.text);
    cell_.write(".hangjury/binding.h", embedded(cppAdapterFiles(), "binding.h"));
    if (!compileBinding({})) return false;
    for (const SourceFile& source : submission_.sources) {
      if (source.included || &source == &unit_) continue;
      objects_.push_back(fmt::format(".hangjury/{}.o", objects_.size()));
      if (!compile({"-x", "c++", "./" + source.name, "-c", "-o", objects_.back()})) return false;
    }
    GccRun linked = link();
    // Without the members that have no body, the rest may still be judged.
    if (const std::set<Method> undefined = undefinedMembers(linked.output); !undefined.empty()) {
      if (!compileBinding(undefined)) return false;
      linked = link();
    }
    if (!linked.succeeded) explainLinking(linked);
    return linked.succeeded;
  }

 private:
  bool compileBinding(const std::set<Method>& undefined) {
    cell_.write(kBindingFile, bindingSource(api_, outline_, unit_.name, undefined));
    const bool hasPrivate =
        std::ranges::any_of(outline_.members, [](const auto& one) { return !one.second.isPublic; });
    return compile({std::string(kBindingFile), "-c", "-o", objects_[0],
                    hasPrivate ? "-fno-access-control" : "-faccess-control"});
  }

  bool compile(const std::vector<std::string>& arguments) {
    GccRun compiled = timed(gcc_.compile(cell_, arguments, true, secondsLeft_));
    CompilerErrors errors = readCompilerErrors(compiled.output, submission_);
    // The precompiled header declares names that the submission may not have asked for.
    if (!compiled.succeeded && compiled.finished && !errors.overwhelmed) {
      compiled = timed(gcc_.compile(cell_, arguments, false, secondsLeft_));
      errors = readCompilerErrors(compiled.output, submission_);
    }
    if (compiled.succeeded) return true;
    // A brace left open swallows the binding file; alone, the student's file shows where.
    if (errors.inBinding && compiled.finished) {
      compiled = timed(gcc_.compile(cell_, {"-fsyntax-only", "-x", "c++", "./" + unit_.name}, false,
                                    secondsLeft_));
      errors = readCompilerErrors(compiled.output, submission_);
    }
    explainCompiling(compiled, errors);
    return false;
  }

  GccRun link() {
    return timed(gcc_.link(cell_, objects_, std::string(kCppProgram), secondsLeft_));
  }

  GccRun timed(GccRun run) {
    secondsLeft_ = std::max(secondsLeft_ - run.seconds, 0.01);
    build_.seconds += run.seconds;
    return run;
  }

  std::set<Method> undefinedMembers(const std::string& linkerOutput) const {
    std::set<Method> undefined;
    for (const std::string& symbol : readLinkerErrors(linkerOutput).undefined) {
      for (const auto& [method, member] : outline_.members) {
        if (symbol.find(outline_.name + "::" + member.name + "(") != std::string::npos) {
          undefined.insert(method);
        }
      }
    }
    return undefined;
  }

  void explainCompiling(const GccRun& compiled, const CompilerErrors& errors) {
    if (!compiled.finished || errors.overwhelmed) return explainOverload();
    build_.errorLocations = errors.own;
    build_.errors = listErrors(errors.own, submission_);
    build_.message =
        !errors.own.empty() ? "The code does not compile. Start with the first error."
        : compiled.succeeded
            ? "The code compiles, but it has no plain `class " + api_.className +
                  "` that another file can use. Is it a template, or inside another class?"
            : "The code does not compile. Look at its #include and #line lines, its "
              "macros and any assembly code.";
  }

  void explainLinking(const GccRun& linked) {
    if (!linked.finished) return explainOverload();
    const LinkerErrors errors = readLinkerErrors(linked.output);
    std::vector<std::string> lines;
    for (const std::string& name : errors.undefined) {
      lines.push_back("`" + name + "` is declared and used, but never defined.");
    }
    for (const std::string& name : errors.repeated) {
      lines.push_back("`" + name + "` is defined in more than one file.");
    }
    if (linked.output.find("cannot find") != std::string::npos && lines.empty()) {
      throw SandboxError("the linker lacks a library:\n" + printable(linked.output));
    }
    build_.message =
        "The code compiles, but cannot be linked into a program. Everything that it uses needs "
        "exactly one definition, in a file that is handed in.";
    build_.errors = join(lines, "\n");
  }

  void explainOverload() {
    build_.message =
        "The compiler ran out of time or memory on this source. Look for an #include of something "
        "endless, or a template, macro or constant that expands without end.";
  }

  const Gcc& gcc_;
  const Submission& submission_;
  const Api& api_;
  const CppOutline& outline_;
  const SourceFile& unit_;
  Cell& cell_;
  double secondsLeft_;
  Build& build_;
  std::vector<std::string> objects_{".hangjury/bound.o"};
};

}  // namespace

void compileCpp(const Gcc& gcc, const Submission& submission, const Api& api,
                const CppOutline& outline, Cell& cell, double seconds, Build& build) {
  build.built = CppCompilation(gcc, submission, api, outline, cell, seconds, build).run();
}

Proposals compileEditedCpp(const Gcc& gcc, const Submission& submission, const Api& api,
                           const CppOutline& outline, Cell& cell, double seconds) {
  constexpr int kMostCompilations = 3;
  constexpr int kMostDeaths = 80;  // Many edits make C++ crash, and it starts again quickly.
  std::map<std::string, std::set<int>> spared;
  for (int attempt = 1;; ++attempt) {
    Proposals proposals{.mostBreakdowns = kMostDeaths};
    Submission copy = submission;
    for (SourceFile& source : copy.sources) {
      source.text = editedCppCopy(source, spared[source.path], proposals.edits);
    }
    Build build;
    if (CppCompilation(gcc, copy, api, outline, cell, seconds, build).run()) return proposals;
    if (build.errorLocations.empty()) return {.fault = build.message};
    if (attempt == kMostCompilations) return {.fault = build.errorLocations[0].message};
    for (const Location& error : build.errorLocations) {
      spared[pathAsHandedIn(submission, error.file)].insert(error.line);
    }
  }
}

}  // namespace hangjury
