#include "harness/languages/java/jdk.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "harness/languages/installation.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

std::optional<Jdk> jdkAt(const fs::path& home) {
  std::error_code error;
  Jdk jdk{fs::canonical(home, error)};
  for (const char* part : {"bin/javac", "release"}) {
    if (error || !fs::exists(jdk.home / part, error)) return std::nullopt;
  }
  for (const std::string& line : splitLines(readTextFile(jdk.home / "release"))) {
    if (line.starts_with("JAVA_VERSION=\"")) jdk.version = split(line, '"')[1];
  }
  jdk.release = std::atoi(jdk.version.c_str());
  return jdk;
}

/// A shim, such as asdf's or jenv's, has to be asked.
fs::path homeOfJavac(const fs::path& javac) {
  std::error_code error;
  fs::path home = fs::canonical(javac, error).parent_path().parent_path();
  if (jdkAt(home)) return home;
  constexpr std::string_view kKey = "java.home = ";
  for (const std::string& line :
       splitLines(askProgram({javac, "-J-XshowSettings:properties", "-version"}))) {
    if (trimmed(line).starts_with(kKey)) return trimmed(line).substr(kKey.size());
  }
  return {};
}

std::vector<fs::path> jdkCandidates() {
  std::vector<fs::path> homes;
  if (const char* home = std::getenv("JAVA_HOME")) homes.emplace_back(home);
  for (const fs::path& javac : programsOnPath("javac")) homes.push_back(homeOfJavac(javac));
  std::error_code error;
  std::vector<fs::path> installed(fs::directory_iterator("/usr/lib/jvm", error), {});
  std::ranges::sort(installed);
  homes.insert(homes.end(), installed.begin(), installed.end());
  return homes;
}

}  // namespace

InstalledJdks::InstalledJdks(const Sandbox& sandbox) {
  std::optional<Jdk> outOfReach;
  for (const fs::path& home : jdkCandidates()) {
    const std::optional<Jdk> jdk = jdkAt(home);
    std::error_code error;
    if (!jdk || jdk->release < kOldestJava || !fs::exists(home / "lib/modules", error)) continue;
    if (sandbox.canReach(jdk->home / "bin/java")) {
      usable_.push_back(*jdk);
    } else if (usable_.empty() && !outOfReach) {
      outOfReach = jdk;
    }
  }
  if (usable_.empty()) {
    throw SandboxError(fmt::format(
        "found no JDK {} or newer that other users can read; install one (apt-get install "
        "default-jdk-headless) or set JAVA_HOME",
        kOldestJava));
  }
  if (!outOfReach) return;
  warnings_.push_back(printableLine(fmt::format(
      "The JDK at {} cannot run in the sandbox, because other users cannot read it, so another is "
      "used instead.",
      outOfReach->home.string())));
}

const Jdk& InstalledJdks::newest() const {
  return *std::ranges::max_element(usable_, {}, &Jdk::release);
}

const Jdk& InstalledJdks::forRelease(int release) const {
  for (const Jdk& jdk : usable_) {
    if (jdk.release >= release) return jdk;
  }
  throw InputError(fmt::format(
      "the rubric asks for Java {0}, but the newest JDK found is {1}, at {2}. Install JDK {0} or "
      "newer, or name one in JAVA_HOME",
      release, newest().version, newest().home.string()));
}

}  // namespace hangjury
