#include "harness/languages/java/java_compiler.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "harness/languages/api_description.h"
#include "harness/languages/java/library_imports.h"
#include "harness/languages/junit/jars.h"
#include "harness/languages/wire.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Mending counts its own effort. This only keeps a slow host from cutting it short.
constexpr int kBudgetsForMending = 4;
constexpr size_t kMostErrorBytes = 20'000;
constexpr size_t kMostErrorLocations = 20;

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
std::string sourcesRequest(const JavaWork& work) {
  std::string request = work.description();
  for (const SourceFile& source : work.submission.sources) {
    request += sourceRequest(source.name, source.path,
                             withoutUnusedImports(source.text, work.rubric.javaLibraries));
  }
  return request;
}

std::string compileRequest(const JavaWork& work) {
  const StyleSettings& style = work.rubric.style;
  std::string request =
      fmt::format("compile {} {} {:d} {:d} {:d}", work.release, style.maxMethodLines,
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

}  // namespace

std::string JavaWork::description() const {
  return describeApi(rubric.rules(), namesIn(submission));
}

std::string JavaWork::order(const std::string& verb, std::vector<std::string> fields) const {
  fields.insert(fields.begin(), std::to_string(release));
  return wireLine(verb, fields);
}

Build JavaCompiler::build(const JavaWork& work, Cell& cell) {
  const Rubric& rubric = work.rubric;
  // What earlier submissions left in the compiler must not count against this one.
  for (int attempts = compiler_ && hasCompiled_ ? 2 : 1; attempts > 0; --attempts) {
    Build build{.style = std::vector<StyleViolation>()};
    const std::optional<bool> built = ask(work, compileRequest(work), [&](const auto& fields) {
      doubtsNames_ = doubtsNames_ || fields[0] == "doubt";
      readCompilerReply(fields, rubric.api, build, cell);
    });
    if (!built) continue;
    build.built = *built;
    std::erase_if(*build.style, [&](const StyleViolation& violation) {
      return isSupplied(violation.location.file, work.submission, rubric.api);
    });
    if (!build.built) build.message = "The code does not compile. Start with the first error.";
    return build;
  }
  return {.message = fmt::format(
              "The compiler ran out of time ({} s) or memory on this source. Look for a huge or "
              "deeply nested expression or type.",
              rubric.budgets.compile)};
}

Build JavaCompiler::buildAndRead(const JavaWork& work, Cell& cell) {
  doubtsNames_ = false;
  Build asItIs = build(work, cell);
  if (asItIs.errors.empty() && !(asItIs.built && doubtsNames_)) return asItIs;

  std::vector<Reading> readings;
  size_t next = 0;
  const auto read = [&](const std::vector<std::string>& fields) {
    const auto shown = [&](size_t i) { return shortened(printableLine(fields.at(i)), 400); };
    if (fields[0] == "reading") {
      readings.emplace_back(Reading{work.submission}).copy.className = fields.at(1);
      next = 0;
    } else if (fields[0] == "slip") {
      readings.back().mends.push_back(
          {fields.at(1), fields.at(2), std::stoi(fields.at(3)), shown(4), shown(5), shown(6)});
      if (const std::optional<Method> role = methodWithKey(fields.at(7))) {
        readings.back().assumedRoles.push_back(*role);
      }
    } else {
      SourceFile& source = readings.back().copy.sources.at(next++);
      source.name = fields.at(1);
      source.text = fields.at(2);
    }
  };
  if (ask(work, work.order("mend", {work.submission.className}), read, kBudgetsForMending)
          .has_value()) {
    asItIs.readings = std::move(readings);
  }
  return asItIs;
}

void JavaCompiler::start(const Rubric& rubric) {
  if (compiler_) return;
  Command command = jvm_.compiler();
  if (!rubric.tests.sources.files.empty()) {
    std::ranges::copy(junitJarsIn(sandbox_), std::back_inserter(command.readable));
  }
  compiler_ = compilerCell_.start(command);
  hasCompiled_ = false;
}

std::optional<bool> JavaCompiler::ask(const JavaWork& work, const std::string& request,
                                      const ReplyReader& read, int budgets) {
  start(work.rubric);
  std::unique_ptr<Process> compiler = std::move(compiler_);
  compiler->replies().clear();
  compiler->send(sourcesRequest(work) + request);
  LineReader reader(*compiler);
  const double deadline = compiler->clock() + budgets * work.rubric.budgets.compile;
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

}  // namespace hangjury
