#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// In megabytes.
struct JavaHeap {
  int whole;
  /// New objects of a game die at once, so they are kept to a space that stays in the CPU's cache.
  int young = 8;
};

/// A JDK, with our jar and its class-data archive ready to start.
class Jvm {
 public:
  /// Takes the first JDK of version 17 or newer from JAVA_HOME, PATH and /usr/lib/jvm that the
  /// sandbox can reach. Throws SandboxError if there is none.
  explicit Jvm(const Sandbox& sandbox);

  const std::filesystem::path& home() const { return home_; }
  const std::string& version() const { return version_; }
  int feature() const { return feature_; }

  /// Runs the jar with these arguments (see Main.java).
  Command command(const std::vector<std::string>& arguments, JavaHeap heap) const;

 private:
  bool adopt(const std::filesystem::path& home, const Sandbox& sandbox);
  std::string makeArchive(const Sandbox& sandbox) const;

  std::filesystem::path home_;
  std::string version_;
  int feature_ = 0;
  std::vector<std::filesystem::path> readable_;
  std::filesystem::path jar_;
  std::optional<std::filesystem::path> archive_;
};

/// The request that has the compile server hold a source.
std::string sourceRequest(std::string_view name, std::string_view shownName, std::string_view text);

}  // namespace hangjury
