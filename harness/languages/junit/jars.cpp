#include "harness/languages/junit/jars.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "harness/languages/cache.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace fs = std::filesystem;

std::vector<fs::path> junitJars() {
  std::vector<fs::path> jars;
  const char* folder = std::getenv("HANGJURY_JUNIT");
  if (folder != nullptr) {
    jars = filesAt(fs::absolute(folder));
    std::erase_if(jars, [](const fs::path& file) { return file.extension() != ".jar"; });
  } else {
    // Each comes after those that it needs. Its manifest names them in /usr/share/java, where
    // another host may keep an older JUnit.
    for (const char* name :
         {"apiguardian-api", "opentest4j", "univocity-parsers", "junit-platform-commons",
          "junit-platform-engine", "junit-platform-launcher", "junit-jupiter-api",
          "junit-jupiter-params", "junit-jupiter-engine"}) {
      jars.emplace_back(fmt::format("/usr/share/java/{}.jar", name));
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

std::vector<fs::path> junitJarsIn(const Sandbox& sandbox) {
  std::vector<fs::path> jars = junitJars();
  for (fs::path& jar : jars) {
    if (sandbox.canReach(jar)) continue;
    std::string bytes = readFile(jar);
    jar = Cache(sandbox, "junit").file(sha256(bytes) + ".jar", [&] { return bytes; });
  }
  return jars;
}

}  // namespace hangjury
