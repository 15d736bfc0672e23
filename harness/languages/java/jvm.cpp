#include "harness/languages/java/jvm.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/languages/api_description.h"
#include "harness/languages/cache.h"
#include "harness/languages/wire.h"
#include "harness/sandbox/cell.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/embedded.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;

EmbeddedFiles javaJar();
EmbeddedFiles javaFiles();

namespace {

/// With room for all that one compilation makes, so that little of it is ever copied.
constexpr JavaHeap kCompilerHeap{.whole = 208, .young = 40, .old = 12};

/// Debian keeps a JDK's settings in /etc, behind links.
void addLinkedSettings(const fs::path& home, std::vector<fs::path>& readable) {
  std::error_code error;
  const fs::path settings =
      fs::canonical(home / "conf" / "logging.properties", error).parent_path();
  if (!error && settings != home / "conf") readable.push_back(settings);
}

/// The file that a process writes, if it ends well.
std::optional<std::string> resultOf(Process& process, const Cell& cell, const fs::path& file) {
  while (process.wait(30) == Process::Event::Reply) {
  }
  return process.exitStatus() == 0 ? cell.read(file, 128 * kMebibyte) : std::nullopt;
}

}  // namespace

Jvm::Jvm(const Jdk& jdk, const Sandbox& sandbox) : home_(jdk.home), readable_{home_} {
  addLinkedSettings(home_, readable_);
  const std::string_view jar = embedded(javaJar(), "hangjury.jar");
  const auto modified = fs::last_write_time(home_ / "lib" / "modules").time_since_epoch().count();
  Cache cache(
      sandbox,
      "java-" + sha256(fmt::format("{} {} {}", home_.string(), modified, jar)).substr(0, 16));
  jar_ = cache.file("hangjury.jar", [&] { return std::string(jar); });
  readable_.push_back(jar_);
  index_ = cache.file("java.base.txt", [&] { return makeIndex(sandbox); });
  readable_.push_back(index_);
  if (!cache.lasts()) return;
  const fs::path archive = cache.file("classes.jsa", [&] { return makeArchive(sandbox); });
  if (fs::file_size(archive) == 0) return;
  archive_ = archive;
  readable_.push_back(archive);
}

/// See compiler/BaseModule.java.
std::string Jvm::makeIndex(const Sandbox& sandbox) const {
  Cell cell(sandbox);
  const std::unique_ptr<Process> process = cell.start(command({"index", "index.txt"}, {64}));
  if (const std::optional<std::string> index = resultOf(*process, cell, "index.txt")) return *index;
  throw SandboxError(fmt::format("the JDK at {} could not list its classes:\n{}", home_.string(),
                                 quotedOutput(process->output())));
}

/// Empty if this JDK cannot make one, which then only costs time.
std::string Jvm::makeArchive(const Sandbox& sandbox) const {
  Cell cell(sandbox);
  const std::string sample =
      sourceRequest("Sample.java", "Sample.java", embedded(javaFiles(), "warm_up/Sample.java"));
  const std::string compile = fmt::format("compile {} 20 0 0 0\n", kOldestJava);
  const std::string locate = wireLine("library", {jar_}) + fmt::format("locate {}\n", kOldestJava);
  const std::string api = describeApi({}, {});
  cell.write(kApiDescriptionFile, api);
  cell.write("compile.txt", api + sample + compile + sample + locate +
                                sourceRequest("A.java", "A.java", "class A { B b; }") + compile);
  cell.write("games.txt", embedded(javaFiles(), "warm_up/games.txt"));
  Command warmUp = command({"warm-up", index_}, {256});
  warmUp.arguments.insert(warmUp.arguments.begin() + 1, "-XX:ArchiveClassesAtExit=classes.jsa");
  warmUp.profile = Profile::Build;
  warmUp.limits = {.addressSpaceMegabytes = 0, .residentMegabytes = 600, .folderMegabytes = 128};
  return resultOf(*cell.start(warmUp), cell, "classes.jsa").value_or("");
}

Command Jvm::compiler() const { return command({"compile", index_}, kCompilerHeap); }

Command Jvm::adapter(int megabytes) const {
  return command({"play"}, {.whole = megabytes, .young = std::min(megabytes / 8, 12)});
}

Command Jvm::command(const std::vector<std::string>& arguments, JavaHeap heap) const {
  return launch({"-cp", jar_, "hangjury.Main"}, arguments, heap);
}

Command Jvm::commandWith(const std::vector<fs::path>& classPath,
                         const std::vector<std::string>& arguments, JavaHeap heap) const {
  std::string joined = jar_;
  for (const fs::path& entry : classPath) joined += ":" + entry.string();
  return launch({"-ea", "-cp", joined}, arguments, heap);
}

Command Jvm::launch(const std::vector<std::string>& what, const std::vector<std::string>& arguments,
                    JavaHeap heap) const {
  Command command{.arguments = {home_ / "bin" / "java", fmt::format("-Xmx{}m", heap.whole),
                                fmt::format("-Xms{}m", std::min(heap.whole, heap.young + heap.old)),
                                fmt::format("-Xmn{}m", heap.young)},
                  .readable = readable_};
  for (const std::string& line : splitLines(embedded(javaFiles(), "jvm_options.txt"))) {
    if (line.starts_with('-')) command.arguments.push_back(line);
  }
  if (archive_) command.arguments.push_back("-XX:SharedArchiveFile=" + archive_->string());
  command.arguments.insert(command.arguments.end(), what.begin(), what.end());
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  command.limits.addressSpaceMegabytes = heap.whole + 640;
  command.limits.residentMegabytes = heap.whole + 256;
  command.limits.cpuSeconds = 0;
  return command;
}

std::string sourceRequest(std::string_view name, std::string_view shownName,
                          std::string_view text) {
  std::string request = "source";
  for (const std::string_view field : {name, shownName, text}) appendField(request, field);
  return request + '\n';
}

}  // namespace hangjury
