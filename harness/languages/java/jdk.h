#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// Our own Java code is compiled for this release.
constexpr int kOldestJava = 17;

struct Jdk {
  std::filesystem::path home;
  std::string version;  ///< Such as "21.0.4".
  int release = 0;      ///< Such as 21.
};

/// The JDKs of this host that can grade.
class InstalledJdks {
 public:
  /// Looks in JAVA_HOME, on PATH and in /usr/lib/jvm. Throws SandboxError if none will do.
  explicit InstalledJdks(const Sandbox& sandbox);

  /// The first in that order: the one that the user most likely compiles with.
  const Jdk& preferred() const { return usable_.front(); }

  const Jdk& newest() const;

  /// The first that can compile for `release`. Throws InputError if none can.
  const Jdk& forRelease(int release) const;

  /// Says so if the user's own JDK is out of the sandbox's reach.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  std::vector<Jdk> usable_;
  std::vector<std::string> warnings_;
};

}  // namespace hangjury
