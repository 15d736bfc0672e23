#include "harness/languages/cpp/gcc.h"

#include <fmt/format.h>

#include "harness/languages/installation.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr int kOldestGcc = 11;
constexpr double kPrebuildSeconds = 100;
constexpr size_t kPrebuiltMegabytes = 256;
constexpr Limits kGccLimits{
    .addressSpaceMegabytes = 680, .residentMegabytes = 600, .folderMegabytes = 64};

constexpr std::string_view kCodeFlags =
    "-std=gnu++20 -pipe -w -D_GLIBCXX_ASSERTIONS -ffunction-sections -fdata-sections";
// No optimisation and line tables only are the quickest way to a stack with the student's lines.
// The checks left out slow the compiler and find little in such code.
constexpr std::string_view kSubmissionFlags =
    "-O0 -g1 -fsanitize=undefined -fno-sanitize=vptr,alignment,pointer-overflow,nonnull-attribute "
    "-fno-sanitize-recover=all";
constexpr std::string_view kMessageFlags =
    "-fdiagnostics-plain-output -fmax-errors=10 -ftemplate-backtrace-limit=6";
constexpr std::string_view kAdapterFlags = "-O2 -c .hangjury/adapter.cpp";
constexpr std::string_view kLinkFlags =
    "-fsanitize=undefined -pthread -Wl,--wrap=main,--gc-sections,-z,now -ldl";

void appendWords(std::vector<std::string>& arguments, std::string_view words) {
  std::ranges::move(splitWords(words), std::back_inserter(arguments));
}

std::string gccCacheKey(const std::filesystem::path& program, bool checksAddresses) {
  std::string inputs =
      fmt::format("{} {} {} {} {} {}", program.string(), checksAddresses,
                  std::filesystem::last_write_time(program).time_since_epoch().count(), kCodeFlags,
                  kSubmissionFlags, kAdapterFlags);
  for (const EmbeddedFile& file : cppAdapterFiles()) inputs += file.bytes;
  return "cpp-" + sha256(inputs).substr(0, 16);
}

}  // namespace

Gcc::Gcc(const Sandbox& sandbox, bool checksAddresses) : checksAddresses_(checksAddresses) {
  warnings_ = adoptProgram("g++", "install it (apt install g++)",
                           [&](const auto& program) { adopt(program, sandbox); });
}

void Gcc::adopt(const std::filesystem::path& program, const Sandbox& sandbox) {
  program_ = canonical(program);
  // A compiler cache in its place would find no compiler under the name that links lead to.
  if (program_.filename().string().ends_with("ccache")) program_ = "/usr/bin/g++";
  if (!sandbox.canReach(program_)) {
    throw SandboxError("other users cannot read " + program_.string());
  }
  Cache cache(sandbox, gccCacheKey(program_, checksAddresses_));
  const auto versionFile = cache.file("version", [&] {
    Cell cell(sandbox);
    const GccRun asked = run(cell, {.arguments = {"-dumpfullversion"}}, kPrebuildSeconds);
    if (!asked.succeeded || std::atoi(asked.output.c_str()) < kOldestGcc) {
      throw SandboxError(fmt::format("{} is not GCC {} or later: {}", program_.string(), kOldestGcc,
                                     printable(trimmed(asked.output))));
    }
    if (!isSystemPath(program_)) requireWorkingPrograms(cell);
    return std::string(trimmed(asked.output));
  });
  version_ = readFile(versionFile, 100);
  isGcc12OrLater_ = std::stoi(version_) >= 12;
  hasMold_ = isGcc12OrLater_ && findProgram("ld.mold", sandbox);
  const auto backtraceFile = cache.file("backtrace", [&] {
    Cell cell(sandbox);
    return run(cell, {.arguments = {"-print-file-name=libbacktrace.a"}}, kPrebuildSeconds).output;
  });
  hasBacktrace_ = readFile(backtraceFile).starts_with('/');

  precompiled_ = cache.file("prelude.h.gch", [&] {
    std::vector<std::string> arguments = codeFlags();
    appendWords(arguments, kSubmissionFlags);
    appendWords(arguments, "-x c++-header .hangjury/prelude.h");
    return prebuild(sandbox, std::move(arguments));
  });
  adapter_ = cache.file("adapter.o", [&] {
    std::vector<std::string> arguments = codeFlags();
    appendWords(arguments, kAdapterFlags);
    if (hasBacktrace_) arguments.emplace_back("-DHANGJURY_BACKTRACE");
    return prebuild(sandbox, std::move(arguments));
  });
}

/// A compiler under a prefix of its own may need headers or libraries that the sandbox hides.
void Gcc::requireWorkingPrograms(Cell& cell) const {
  cell.write("empty.cpp", "int main() {}\n");
  std::vector<std::string> arguments = codeFlags();
  appendWords(arguments, "-fsanitize=undefined -include string empty.cpp -o empty");
  const GccRun built =
      run(cell, {.arguments = std::move(arguments), .limits = kGccLimits}, kPrebuildSeconds);
  if (!built.succeeded) throw SandboxError("it cannot build a program: " + printable(built.output));
  const auto process = cell.start({.arguments = {cell.folder() / "empty"},
                                   .environment = {"ASAN_OPTIONS=detect_leaks=0"},
                                   .readable = installationOf(program_),
                                   .limits = {.addressSpaceMegabytes = 0}});
  if (process->wait(kPrebuildSeconds) != Process::Event::Ended || process->exitStatus() != 0) {
    throw SandboxError("its programs do not start: " + printable(process->output()));
  }
}

std::vector<std::string> Gcc::codeFlags() const {
  std::vector<std::string> flags = splitWords(kCodeFlags);
  if (checksAddresses_) flags.emplace_back("-fsanitize=address");
  return flags;
}

GccRun Gcc::compile(Cell& cell, std::vector<std::string> arguments, bool precompiled,
                    double seconds) const {
  Command command{.arguments = codeFlags(), .limits = kGccLimits};
  appendWords(command.arguments, kSubmissionFlags);
  appendWords(command.arguments, kMessageFlags);
  // A variable that is never set then has the same wrong value in every run.
  if (isGcc12OrLater_) command.arguments.emplace_back("-ftrivial-auto-var-init=pattern");
  command.arguments.push_back("-fdebug-prefix-map=" + cell.folder().string() + "=/submission");
  if (precompiled) {
    command.readable = {precompiled_};
    command.arguments.emplace_back("-include");
    command.arguments.push_back(precompiled_.parent_path() / precompiled_.stem());
  }
  std::ranges::move(arguments, std::back_inserter(command.arguments));
  return run(cell, std::move(command), seconds);
}

GccRun Gcc::link(Cell& cell, const std::vector<std::string>& objects, const std::string& output,
                 double seconds) const {
  // The adapter comes first, so that its optimised copy of a template is the one that is kept.
  Command command{.arguments = {"-o", output, adapter_}, .readable = {adapter_}};
  std::ranges::copy(objects, std::back_inserter(command.arguments));
  appendWords(command.arguments, kLinkFlags);
  if (hasBacktrace_) command.arguments.emplace_back("-lbacktrace");
  if (checksAddresses_) command.arguments.emplace_back("-fsanitize=address");
  command.limits = kGccLimits;
  if (hasMold_) {
    Command quick = command;
    appendWords(quick.arguments, "-fuse-ld=mold -Wl,--no-fork,--no-threads");
    quick.limits.addressSpaceMegabytes = 0;  // It reserves far more than it uses.
    GccRun linked = run(cell, std::move(quick), seconds);
    // Any failure is left to the usual linker, so that messages are the same on every host.
    if (linked.succeeded || !linked.finished) return linked;
  }
  return run(cell, std::move(command), seconds);
}

GccRun Gcc::run(Cell& cell, Command command, double seconds) const {
  command.arguments.insert(command.arguments.begin(), program_);
  command.readable.push_back(program_);
  // A compiler installed under a prefix of its own keeps its parts beside its bin folder.
  for (const char* part : {"bin", "include", "lib", "lib64", "libexec"}) {
    const auto folder = program_.parent_path().parent_path() / part;
    if (program_.parent_path() != "/usr/bin" && exists(folder)) command.readable.push_back(folder);
  }
  // __DATE__ and __TIME__ must not change a grade.
  command.environment = {"LC_ALL=C", "SOURCE_DATE_EPOCH=0"};
  command.profile = Profile::Build;
  command.limits.cpuSeconds = seconds + 5;
  const std::unique_ptr<Process> process = cell.start(command);
  process->closeInput();
  Process::Event event = Process::Event::Reply;
  while ((event = process->wait(seconds)) == Process::Event::Reply) process->replies().clear();
  const bool ended = event == Process::Event::Ended;
  return {ended, ended && process->exitStatus() == 0, process->output(), process->clock()};
}

std::string Gcc::prebuild(const Sandbox& sandbox, std::vector<std::string> arguments) const {
  Cell cell(sandbox);
  // By this folder's name, messages and stacks tell our files from the student's.
  for (const EmbeddedFile& file : cppAdapterFiles()) {
    cell.write(std::filesystem::path(".hangjury") / file.name, file.bytes);
  }
  appendWords(arguments, "-o prebuilt");
  const GccRun built = run(cell,
                           {.arguments = std::move(arguments),
                            .limits = {.addressSpaceMegabytes = 0,
                                       .residentMegabytes = 1024,
                                       .folderMegabytes = kPrebuiltMegabytes}},
                           kPrebuildSeconds);
  auto bytes = cell.read("prebuilt", kPrebuiltMegabytes * kMebibyte);
  if (!built.succeeded || !bytes) {
    throw SandboxError(fmt::format("{} could not build the adapter:\n{}", program_.string(),
                                   quotedOutput(built.output)));
  }
  return std::move(*bytes);
}

}  // namespace hangjury
